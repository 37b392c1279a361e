//! Chains in the forums' Eureka notation: `=` is a strong link and `-` a weak one.
//!
//! `||` parts the branches. Within one, `;` takes up again from an earlier node, `*` marks what an
//! earlier node made false, and `[ ]` holds a step inside the chain.

use super::wording::told;
use crate::model::candidate::Candidate;
use crate::model::deduction::{Basis, Cause, Deduction, Effect, Link};
use crate::model::words::message::{Cell, joined};

pub(super) fn write(step: &Deduction) -> String {
    let with = |sign: &str, candidate: &Candidate| {
        format!("{}{sign}{}", Cell(candidate.cell()), candidate.digit() + 1)
    };
    let conclusion = match &step.effect {
        Effect::Place(candidate) => with("=", candidate),
        Effect::Remove(gone) => joined(gone.iter().map(|candidate| with("<>", candidate)), ", "),
    };
    let Some(chain) = step.chain() else {
        return format!("{} => {conclusion}", step.technique.name());
    };
    let branches = joined(chain.branches.iter().map(|links| branch(links)), " || ");
    format!("{branches}{} => {conclusion}", if chain.basis == Basis::Cycle { "-loop" } else { "" })
}

fn branch(links: &[Link]) -> String {
    let (mut text, mut latest_true) = (String::new(), None);
    // A false assumption is written as the start of its strong link.
    for link in told(links).skip(usize::from(!links[0].fact.on && links.len() > 1)) {
        let parents = link.cause.parents();
        // The true candidates that lead here by a weak link.
        let leading = links.iter().filter(|other| *other == link || parents.contains(&other.fact));
        let leading: Vec<_> = leading
            .filter_map(|other| if let Cause::Sees(by) = other.cause { Some(by) } else { None })
            .collect();
        let from =
            latest_true.filter(|latest| leading.contains(latest)).or(leading.last().copied());
        let is_fresh = |other: Candidate| match from {
            Some(by) => links.contains(&Link { fact: other.is(false), cause: Cause::Sees(by) }),
            None => text.is_empty(),
        };
        let term = term(link, &|other| if is_fresh(other) { "" } else { "*" });
        text += &match from {
            _ if text.is_empty() => term,
            Some(_) if from == latest_true => format!("-{term}"),
            Some(earlier) => format!("; {}-{term}", node(earlier)),
            None => format!("; {term}"),
        };
        latest_true = link.fact.on.then_some(link.fact.candidate);
    }
    text
}

fn term(link: &Link, star: &dyn Fn(Candidate) -> &'static str) -> String {
    let own = link.fact.candidate;
    match &link.cause {
        Cause::Assumed | Cause::Sees(_) => node(own),
        Cause::Last(group, others) if group.unit().is_none() => {
            let each =
                group.members(*others).map(|one| format!("{}{}", one.digit() + 1, star(one)));
            format!("({}={}){}", joined(each, ""), own.digit() + 1, Cell(own.cell()))
        }
        Cause::Last(group, others) => {
            let each =
                group.members(*others).map(|one| format!("{}{}", Cell(one.cell()), star(one)));
            format!("({}){}={}", own.digit() + 1, joined(each, ","), node(own))
        }
        Cause::Inner(inner) => format!("[{}]", write(&inner.deduction)),
    }
}

fn node(candidate: Candidate) -> String {
    format!("({}){}", candidate.digit() + 1, Cell(candidate.cell()))
}
