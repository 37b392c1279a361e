//! Chains in the forums' Eureka notation: `=` is a strong link and `-` a weak one.
//!
//! `||` parts the branches. Within one, `;` takes up again from an earlier node, `*` marks what an
//! earlier node made false, and `[ ]` holds a step inside the chain.

use super::candidate::Candidate;
use super::deduction::{Cause, Deduction, Effect, Link, Node, Strong, Why};
use super::wording::{Wording, told};
use crate::model::words::message::joined;
use crate::model::words::reasoning::Entry;

pub(super) fn write(step: &Deduction, words: &Wording) -> String {
    let with = |sign: &str, candidate: &Candidate| {
        let Entry(cell, digit) = words.entry(*candidate);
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
    let g = &words.board.geometry;
    let [from, to] = link.ends.map(|node| words.entry(node.first(g)).1);
    let cells = |node: Node| joined(words.cells(node.cells(g) | link.set_cells(g)), ",");
    let [one, other] = link.ends.map(cells);
    if one == other {
        format!("({from}={to}){one}")
    } else {
        format!("({from}){one}=({to}){other}")
    }
}

fn branch(links: &[Link], words: &Wording) -> String {
    let (mut text, mut latest_true) = (String::new(), None);
    // A false assumption is written as the start of its strong link.
    for link in told(links).skip(usize::from(!links[0].fact.on && links.len() > 1)) {
        let parents = link.cause.parents(&words.board.geometry);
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
        let term = term(link, words, &|other| if is_fresh(other) { "" } else { "*" });
        text += &match from {
            _ if text.is_empty() => term,
            Some(_) if from == latest_true => format!("-{term}"),
            Some(earlier) => format!("; {}-{term}", node(words.entry(earlier))),
            None => format!("; {term}"),
        };
        latest_true = link.fact.on.then_some(link.fact.candidate);
    }
    text
}

fn term(link: &Link, words: &Wording, star: &dyn Fn(Candidate) -> &'static str) -> String {
    let (g, own @ Entry(cell, digit)) = (&words.board.geometry, words.entry(link.fact.candidate));
    match &link.cause {
        Cause::Assumed | Cause::Sees(_) => node(own),
        &Cause::Last(group, others) if g.house_of(group).is_none() => {
            let each =
                g.members(group, others).map(|one| format!("{}{}", words.entry(one).1, star(one)));
            format!("({}={digit}){cell}", joined(each, if g.side > 9 { "," } else { "" }))
        }
        &Cause::Last(group, others) => {
            let each =
                g.members(group, others).map(|one| format!("{}{}", words.entry(one).0, star(one)));
            format!("({digit}){}={}", joined(each, ","), node(own))
        }
        Cause::Inner(inner) => format!("[{}]", write(&inner.deduction, words)),
    }
}

fn node(Entry(cell, digit): Entry) -> String {
    format!("({digit}){cell}")
}
