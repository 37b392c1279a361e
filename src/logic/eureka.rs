//! Chains in the forums' Eureka notation: `=` is a strong link and `-` a weak one.
//!
//! `||` parts the branches. Within one, `;` takes up again from an earlier node, and `[ ]` holds a
//! step inside the chain.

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
    for link in told(links) {
        let (own, parents) = (link.fact.candidate, link.cause.parents());
        let term = match &link.cause {
            // A false assumption is written as the start of its strong link.
            Cause::Assumed if !link.fact.on && links.len() > 1 => continue,
            Cause::Assumed | Cause::Sees(_) => node(own),
            Cause::Last(group, others) if group.unit().is_none() => {
                let others = joined(group.members(*others).map(|other| other.digit() + 1), "");
                format!("({others}={}){}", own.digit() + 1, Cell(own.cell()))
            }
            Cause::Last(group, others) => {
                let others = joined(group.members(*others).map(|other| Cell(other.cell())), ",");
                format!("({}){others}={}", own.digit() + 1, node(own))
            }
            Cause::Inner(inner) => format!("[{}]", write(&inner.deduction)),
        };
        // The true candidates that lead here by a weak link.
        let leading = links.iter().filter(|other| *other == link || parents.contains(&other.fact));
        let leading: Vec<_> = leading
            .filter_map(|other| if let Cause::Sees(by) = other.cause { Some(by) } else { None })
            .collect();
        text += &match leading.last() {
            _ if text.is_empty() => term,
            _ if latest_true.is_some_and(|latest| leading.contains(&latest)) => format!("-{term}"),
            Some(&earlier) => format!("; {}-{term}", node(earlier)),
            None => format!("; {term}"),
        };
        latest_true = link.fact.on.then_some(own);
    }
    text
}

fn node(candidate: Candidate) -> String {
    format!("({}){}", candidate.digit() + 1, Cell(candidate.cell()))
}
