//! What the user should know about a file that was read.

use crate::model::words::language::Voice;
use crate::model::words::message::Message;
use crate::model::words::misreading::Note;

/// Each note in order, with its first line and the number of times that it applies.
#[derive(Clone, Default)]
pub struct Notes(Vec<(Note, u64, u64)>);

impl Notes {
    #[inline(never)]
    pub fn add(&mut self, note: Note, line: u64) {
        let place = self.0.iter().take_while(|&&(known, ..)| known < note).count();
        match self.0.get_mut(place) {
            Some((known, _, count)) if *known == note => *count += 1,
            _ => self.0.insert(place, (note, line, 1)),
        }
    }

    pub fn first_line(&self, note: Note) -> Option<u64> {
        self.0.iter().find(|&&(known, ..)| known == note).map(|&(_, line, _)| line)
    }

    pub fn remove(&mut self, note: Note) {
        self.0.retain(|&(known, ..)| known != note);
    }

    #[inline(never)]
    pub fn total(&self) -> u64 {
        self.0.iter().map(|&(.., count)| count).sum()
    }

    #[inline(never)]
    pub fn say(&self, voice: Voice, words: &mut Vec<String>) {
        for &(note, line, count) in &self.0 {
            words.push(voice.say(Message::Note { note, line, others: count - 1 }));
        }
    }
}
