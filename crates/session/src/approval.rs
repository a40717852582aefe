use protocol::approval::{AttemptId, Binding, FormStep, Granted};
use protocol::jobs::RoleId;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Session;

/// How many pages after a submit may still bring its confirmation.
const MOST_HOPS: u8 = 3;

/// The host's yes to one set of answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Approval {
    pub attempt: AttemptId,
    pub role: RoleId,
    pub steps: Vec<FormStep>,
    /// Goes into the digest, so that the stored digest does not give a personal answer away to someone trying each.
    pub salt: String,
    /// Sentences that sounded like a confirmation before anything was sent.
    pub said_before: Vec<String>,
    hops: u8,
}

impl Approval {
    pub fn new(granted: &Granted, steps: Vec<FormStep>, salt: String) -> Self {
        Self { attempt: granted.attempt, role: granted.role, steps, salt, said_before: Vec::new(), hops: 0 }
    }

    pub(crate) fn hop(&mut self) -> bool {
        self.hops += 1;
        self.hops <= MOST_HOPS
    }

    /// The first of `said` that the page did not say before.
    pub fn confirmation(&self, said: Vec<String>) -> Option<String> {
        Some(
            said.into_iter()
                .filter(|sentence| !self.said_before.contains(sentence))
                .take(3)
                .collect::<Vec<_>>()
                .join(" "),
        )
        .filter(|words| !words.is_empty())
    }
}

impl Session {
    /// Ties an approval to this tab, this page, and the answers and files as they are now.
    pub fn binding(&self, tab: i64, salt: &str) -> Binding {
        let mut digest = Sha256::new();
        let mut add = |text: &str| {
            digest.update((text.len() as u64).to_le_bytes());
            digest.update(text);
        };
        add(salt);
        for answer in
            self.steps.iter().chain(&self.current).flat_map(|step| &step.answers).filter(|answer| answer.answered)
        {
            add(&answer.id);
            add(&answer.values.len().to_string());
            answer.values.iter().for_each(|value| add(value));
            answer.files.iter().for_each(|file| add(&format!("{} {} {}", file.name, file.size, file.sha256)));
        }
        let digest = words::hex(&digest.finalize());
        Binding { tab, page: self.current.as_ref().map(|step| step.url.clone()).unwrap_or_default(), digest }
    }
}
