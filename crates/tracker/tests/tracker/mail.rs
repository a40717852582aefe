//! What a mail may do to its job.

use domain::job::Status;
use jobwalk_tracker::{AllowedAction, Arrival};
use protocol::inbox::{EmailSettle, Handling, Incoming, MailMeaning, Settlement};

use crate::fixture::*;

#[test]
fn an_offer_is_recorded_only_on_the_persons_word_and_can_be_taken_back() {
    for leave in [AllowedAction::Move, AllowedAction::File] {
        let mut fixture = Fixture::new();
        let job = fixture.mark(&nurse(), Status::Applied);
        let mail = Incoming { at: fixture.now.into(), sense: MailMeaning::Offer, ..Incoming::default() };
        let arrival = Arrival { key: "offer".into(), mail, jobs: vec![job], leave };
        let item = fixture.tracker.take_mail(&arrival, fixture.now).unwrap().unwrap();
        assert_eq!((item.handling, item.job.status), (Handling::Proposed, Status::Applied));
        for (how, status) in [(Settlement::Accept, Status::Offer), (Settlement::Undo, Status::Applied)] {
            let told = EmailSettle { id: item.id, how, job: None, sense: None, and: Vec::new() };
            assert_eq!(fixture.tracker.settle_mail(&told, fixture.now).unwrap().unwrap().job.status, status);
        }
    }
}
