//! Between the panel and the page script. The script's types are generated from these.

use dom::{Control, NodeId, Snapshot};
use serde::{Deserialize, Serialize};

/// The name of the port that the panel opens to each frame.
pub const PORT: &str = "jobwalk";

macro_rules! shared {
    ($($item:item)*) => {
        $(#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS))]
        $item)*
    };
}

shared! {
    pub struct Envelope {
        pub id: u32,
        pub order: Order,
    }

    #[serde(tag = "do", rename_all = "snake_case")]
    pub enum Order {
        /// Take a snapshot. In the same instant, note what the `seal` nodes hold, for a later `Lift`.
        Read { seal: Option<Vec<NodeId>> },
        /// Perform the steps, if the frame is still at `url`, then report on `report`.
        Act { url: String, steps: Vec<Step>, report: Vec<NodeId> },
        /// Wait at most this long for the page to change, then read the widget in hand and what has come up since.
        Look { wait_ms: u32 },
        /// Hold submits, or change what is held.
        Guard { guard: Guard },
        /// Let submits through while the sealed nodes stay as they are, and press `press`.
        Lift { press: Option<Press> },
        /// Carry out just this press, if every sealed node is still there and as it was. The hold stays.
        Permit { press: Press },
        /// The same, and let the submit that it causes through: it is a step on the way.
        Step { press: Press },
        /// End a lift, or the passage of a step's submit.
        Lower,
        /// Repeat the held press, under the rulings as they are now.
        Pass,
        /// Forget the held press, and go on holding.
        Dismiss,
        /// Stop holding.
        Release,
        /// Scroll to this text and select it.
        Find { text: String },
    }

    #[serde(tag = "step", rename_all = "snake_case")]
    pub enum Step {
        /// Scroll to the node and outline it, in place of the one before.
        Mark { node: NodeId, smooth: bool },
        Unmark,
        /// Refuse the rest unless the field still holds what the last snapshot saw.
        Untouched { node: NodeId },
        /// Bring this widget into view, and have each `Look` read it until the next `Read`.
        Grasp { node: NodeId },
        Focus { node: NodeId },
        /// The events of a focus, without taking the caret from the person.
        Enter { node: NodeId },
        Blur { node: NodeId },
        /// Replace the text in one go.
        Write { node: NodeId, text: String },
        /// Offer the text to an editor as the clipboard's.
        Paste { node: NodeId, text: String },
        /// Replace the text key by key, for masks.
        Type { node: NodeId, text: String },
        /// Replace the text with one key press, that of its last letter.
        Search { node: NodeId, text: String },
        Select { node: NodeId, options: Vec<u32> },
        Click { node: NodeId },
        /// Click an option, and remember its words.
        Pick { node: NodeId },
        Uncheck { node: NodeId },
        /// `key` may begin with `Alt+`.
        Key { node: NodeId, key: String },
        Attach { node: NodeId, files: Vec<Upload> },
        /// Click, and catch the file chooser that this opens.
        OpenChooser { node: NodeId },
        /// Give files to the chooser that was caught.
        Choose { files: Vec<Upload> },
        Drop { node: NodeId, files: Vec<Upload> },
        /// Scroll the list around the node until the node is at its top, or back to the list's start.
        Scroll { node: NodeId, to_top: bool },
    }

    pub struct Upload {
        pub name: String,
        pub mime: String,
        pub sha256: String,
        pub base64: String,
    }

    /// Which presses go through. Anything else that can be pressed is held, and so is a form's submit.
    #[derive(Default)]
    pub struct Guard {
        pub mode: Mode,
        /// The element that holds the application's fields, perhaps in a shadow root.
        pub form: Option<NodeId>,
        /// Other forms, which are left alone.
        pub exempt: Vec<NodeId>,
        pub buttons: Vec<Ruling>,
        /// Fields in which Enter does something else than send.
        pub own_enter: Vec<NodeId>,
    }

    #[derive(Copy, Default, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Mode {
        #[default]
        Hold,
        /// Holds only while a panel listens, which has yet to see whether the page is a step.
        Provisional,
        /// Shortcut keys, dragging, and presses on what is no button are held too.
        Total,
        /// Holds nothing, and reports the form before each press that would have been held.
        Released,
        /// Holds nothing, and reports only how the page is left.
        Watch,
    }

    pub struct Ruling {
        pub node: NodeId,
        /// The ruling lapses when the caption changes: pages turn Add into Submit.
        pub caption: Option<String>,
        pub passage: ButtonPolicy,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum ButtonPolicy {
        Hold,
        /// The press goes through, but no submit that it causes.
        Press,
        /// The form is reported, and the press goes through with the submit that it causes: Back, Add, Upload.
        Step,
    }

    /// What was held, or is to be pressed.
    pub struct Press {
        pub node: NodeId,
        pub how: How,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum How {
        Click,
        Enter,
        /// The form's `submit` event.
        Submit,
        /// `form.submit()`, which fires no event.
        Navigate,
    }

    #[derive(Default)]
    pub struct Hold {
        pub armed: bool,
        pub lifted: bool,
        /// The person released the form from the page's notice.
        pub released: bool,
        pub held: Option<Press>,
        /// Differs from one held press to the next, in any document.
        pub serial: u32,
        /// The field for whose sake the browser refused the last submit.
        pub invalid: Option<NodeId>,
    }

    pub struct Reading {
        pub snapshot: Snapshot,
        pub hold: Hold,
    }

    #[derive(Default)]
    pub struct Acted {
        pub fault: Option<ActionFailure>,
        pub controls: Vec<Control>,
        /// Elements came, went, or were shown or hidden since the last snapshot.
        pub changed: bool,
        /// A `Scroll` moved its list, or a `Find` found its text.
        pub moved: bool,
        /// The `accept` of the chooser that was caught.
        pub chooser: Option<String>,
    }

    /// What a `Look` saw.
    pub struct PartialReading {
        /// Holds those parts of the page, and the elements above them.
        pub snapshot: Snapshot,
        /// Something changed since the last `Look` or `Read`.
        pub changed: bool,
        pub waited_ms: u32,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum ActionFailure {
        /// The node is gone, or stands for another question now.
        NotFound,
        /// It holds something else than it did.
        Changed,
        NotFillable,
        /// The frame is at another address, or gone.
        Navigated,
    }

    #[serde(rename_all = "snake_case")]
    pub enum FromPage {
        Read { id: u32, reading: Reading },
        Acted { id: u32, acted: Acted },
        Looked { id: u32, reading: PartialReading },
        /// Sent once, until the next `Read`.
        Changed,
        /// The frame as it was just before a press that was not held, and may send the form.
        Passed { press: Press, reading: Reading },
        /// The person pressed something that cannot.
        Touched { node: NodeId },
        /// The page, and not the browser's own controls, began to load another.
        Departs,
    }
}
