//! What a session is told.

use dom::NodeId;
use domain::job_names::JobNames;
use form::walk::News;
use protocol::applicant::DocumentKind;
use protocol::approval::AttemptId;
use protocol::forms::ModelSuggestions;
use protocol::native::Failure;
use protocol::page::Press;
use protocol::tab::TabRequest;

use crate::application::Application;
use crate::effect::{HostReply, Notice, Ticket};
use crate::job::JobState;
use crate::{Arrival, Frame, FrameId, Typed};

pub enum Event {
    /// The tab came to the front.
    Shown,
    Hidden,
    Closed,
    /// Another tab opened this one for `url`, at this moment.
    OpenedFrom {
        url: String,
        inheritance: Box<Inheritance>,
    },
    Navigated(Arrival),
    /// The tab is at an address that cannot be read.
    Unreadable(String),
    Read(Vec<Frame>),
    /// The frames as they were just before a press that was not held.
    Passed {
        frames: Vec<Frame>,
        frame: FrameId,
        press: Press,
    },
    /// The person pressed something that cannot send.
    Touched {
        frame: FrameId,
        node: NodeId,
    },
    /// The page itself began to load another.
    Departs,
    Sealed {
        ticket: Ticket,
        frames: Vec<Frame>,
    },
    /// `is_done` is false if the page was no longer as it was sealed.
    Pressed {
        ticket: Ticket,
        is_done: bool,
    },
    TimeUp(Ticket),
    Replied {
        ticket: Ticket,
        reply: Result<HostReply, Failure>,
    },
    /// The host is back, or something that the card shows has changed there.
    HostChanged,
    /// How something went that the panel did by itself.
    Said(Option<Notice>),
    Action(Action),
    WalkBegins {
        by_agent: bool,
    },
    Walked(News),
    /// Autofill has been through the whole step.
    Filled,
    Listed {
        question: String,
        options: Vec<String>,
    },
    /// The model is being asked about these questions.
    ModelAsked(Vec<String>),
    ModelSuggested(ModelSuggestions),
    /// Autofill was undone, but for these questions.
    Undone {
        kept: Vec<String>,
    },
    WalkEnded,
}

/// What the person does in the panel.
#[derive(Clone, Debug)]
pub enum Action {
    OpenReview,
    CloseReview,
    /// Approves the review as it stands, overriding the refusals that it shows.
    Approve {
        and_submit: bool,
    },
    /// The held button is not the last.
    GoOn,
    Release,
    HoldAgain,
    /// The reply to "Did you apply?".
    Reply {
        attempt: AttemptId,
        did_apply: bool,
    },
    SayApplied,
    UndoApplied,
    /// Where the form and the card name different jobs, which is meant.
    ChooseJob {
        is_the_forms: bool,
    },
    /// The job was carried over from another page or day, and is not this form's.
    ForgetJob,
    RenameJob(JobNames),
    /// The page is a job after all. With the posting's text, if the person pasted it.
    InsistOnJob(String),
    StopWalk,
    AllowConsent,
    PickDocument(DocumentKind, Option<String>),
    Type {
        question: String,
        typed: Typed,
    },
    Share(bool),
    /// A proposal was accepted or refused.
    Settle(TabRequest),
    RefuseConsent,
}

/// What a tab hands to one that it opens. An approval, like the leave for agents, is for one tab alone.
#[derive(Default)]
pub struct Inheritance {
    pub(crate) job: JobState,
    pub(crate) application: Option<Application>,
}
