//! One application: reading the posting, the match card, the gate and the approval.

mod approval;
mod card;
mod form_file;
mod gate;
mod posting_file;
mod suggestions;
