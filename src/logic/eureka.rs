//! Chains in the forums' Eureka notation: `=` is a strong link and `-` a weak one.
//!
//! `||` parts the branches. Within one, `;` takes up again from an earlier node, `*` marks what an
//! earlier node made false, and `[ ]` holds a step inside the chain.

use super::candidate::Candidate;
use super::deduction::{Cause, Deduction, Effect, Link, Node, Strong, Why};
use super::wording::{Wording, told};
use crate::model::words::message::joined;

pub(super) fn write(step: &Deduction, words: &Wording) -> String {
    let with = |sign: &str, candidate: &Candidate| {
        let (cell, digit) = words.entry(*candidate);
        format!("{cell}{sign}{digit}")
    };
    let conclusion = match &step.effect {
        Effect::Place(candidate) => with("=", candidate),
        Effect::Remove(gone) => joined(gone.iter().map(|candidate| with("<>", candidate)), ", "),
    };
    let reason = match &step.why {
        Why::Chain(chain) => {
            joined(chain.branches.iter().map(|links| branch(links, words)), " || ")
        }
        Why::Alternation(chain) => {
            let links = chain.links.iter().map(|link| strong(link, words));
            joined(links.chain(chain.is_loop.then(|| "loop".into())), "-")
        }
        _ => step.technique.name().into(),
    };
    format!("{reason} => {conclusion}")
}

fn strong(link: &Strong, words: &Wording) -> String {
    let g = words.tables();
    let [from, to] = link.ends.map(|node| words.entry(node.first(g)).1);
    let cells = |node: Node| words.cell_names(node.cells(g) | link.set_cells(g)).join(",");
    match link.ends.map(cells) {
        [one, other] if one == other => format!("({from}={to}){one}"),
        [one, other] => format!("({from}){one}=({to}){other}"),
    }
}

fn branch(links: &[Link], words: &Wording) -> String {
    let (mut text, mut latest_true) = (String::new(), None);
    // A false assumption is written as the start of its strong link.
    for link in told(links).into_iter().skip(usize::from(!links[0].fact.on && links.len() > 1)) {
        let parents = link.cause.parents(words.tables());
        // The true candidates that lead here by a weak link.
        let leading = Vec::from_iter(links.iter().filter_map(|other| match other.cause {
            Cause::Sees(by) if other == link || parents.contains(&other.fact) => Some(by),
            _ => None,
        }));
        let from = latest_true.filter(|one| leading.contains(one)).or(leading.last().copied());
        let is_fresh = |other: Candidate| match from {
            Some(by) => links.contains(&Link { fact: other.is(false), cause: Cause::Sees(by) }),
            None => text.is_empty(),
        };
        let term = term(link, words, &|other| if is_fresh(other) { "" } else { "*" });
        text += &match from {
            _ if text.is_empty() => term,
            Some(_) if from == latest_true => format!("-{term}"),
            Some(earlier) => format!("; {}-{term}", node(earlier, words)),
            None => format!("; {term}"),
        };
        latest_true = link.fact.on.then_some(link.fact.candidate);
    }
    text
}

fn term(link: &Link, words: &Wording, star: &dyn Fn(Candidate) -> &'static str) -> String {
    let g = words.tables();
    let own = link.fact.candidate;
    let (cell, digit) = words.entry(own);
    match &link.cause {
        Cause::Assumed | Cause::Sees(_) => node(own, words),
        &Cause::Last(group, others) if g.house_of(group).is_none() => {
            let each = g.members(group, others).map(|one| words.entry(one).1 + star(one));
            format!("({}={digit}){cell}", joined(each, if g.side > 9 { "," } else { "" }))
        }
        &Cause::Last(group, others) => {
            let starred = |one| words.entry(one).0.to_string() + star(one);
            format!(
                "({digit}){}=({digit}){cell}",
                joined(g.members(group, others).map(starred), ",")
            )
        }
        Cause::Inner(inner) => format!("[{}]", write(&inner.deduction, words)),
    }
}

fn node(candidate: Candidate, words: &Wording) -> String {
    let (cell, digit) = words.entry(candidate);
    format!("({digit}){cell}")
}
