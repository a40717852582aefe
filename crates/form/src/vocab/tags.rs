//! What the words in the tables stand for.

/// Like `words::tags!`, with one more variant for the tags that rules bring along.
macro_rules! terms {
    ($($(#[$doc:meta])* $tag:ident),* $(,)?) => {
        /// What a word in a question or an option stands for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Term {
            $($(#[$doc])* $tag,)*
            /// The tag of this name in a rule's own [`super::RuleWords`].
            OfRule(&'static str),
        }

        impl Term {
            pub fn parse(name: &str) -> Option<Self> {
                const ALL: &[(&str, Term)] = &[$((stringify!($tag), Term::$tag)),*];
                ALL.iter().find(|(known, _)| *known == name).map(|(_, tag)| *tag)
            }
        }
    };
}

// The tags that all rules share.
terms! {
    /// Words that change nothing: "please enter the".
    Filler,
    /// Fillers too, which show that a question wants more than a yes: "enter", "which".
    Request, What,
    /// Fillers that can turn a question, and that a rule must therefore expect: "did", "can", "us", "our", "only".
    Past, Can, We, Our, Narrowing,
    /// "have", "hold"
    Hold,
    /// "will" and "would" alone, of the words for a wish.
    Will,
    /// "you" and "I", in a language that cannot leave them out.
    Applicant,
    /// These begin a remark: "e.g.", "please note", "because".
    Example, Note, Reason,
    /// How to write the answer: "MM/YYYY".
    Format,
    Offer, Applying, Within, After,
    /// Points back at another sentence: "this", "there".
    Pointer,
    /// Tells how to answer, or what counts: "select", "means".
    Instructs,
    /// Comes before the place that one would move to.
    Towards,
    /// "in total"
    Total,
    /// "how long", "about": it asks something of a fact, not for it.
    How,
    /// "would", "best": it asks for a wish, not for what is.
    Wish,
    Contact,
    /// Begins to say what an address or a number is wanted for: "so we can".
    Purpose,
    /// "your"
    Own,
    If,
    /// A condition that always holds for an applicant: "if hired".
    Hired,
    /// The words with which a condition points at an earlier answer: "answered", "selected".
    Chosen,
    /// "converts to"
    Becomes,
    /// The verb with which a question for a yes or a no begins: "are", "do".
    Opener,
    /// "N/A"
    NotApplicable,
    /// A word that is one letter away from one of the tables', and no typo.
    Unrelated,
    Or, And, But, Not, Yes, No, Other, Unsure,
    /// What a field shows while it is empty: "Select…".
    Prompt,
    Search, Required, Optional,
    /// "* indicates a required field"
    Legend,
    /// Asks for prose or for details that no profile holds.
    Explain,
    When, Where, Include,
    /// Some other name, number or address than the main one, or a field that is only for some.
    Alternate,
    /// A spelling in another script.
    Script,
    Confirm, OtherPerson,
    /// The kinds of other person that a whole section may be about.
    Referee, Source,
    Personal,
    /// An option that gives a gender away.
    Sex,
    Consent, Marketing, Signature, Secret, Challenge,
    /// A number in a public register, which may be called a PIN.
    Registered,
    /// The label of a honeypot.
    Trap,
    Name, FirstName, LastName, MiddleName, First, Last, Full, Preferred,
    Email, Phone, Number, DialCode, Home,
    Address, Street, HouseNumber, Line2, City, Region, Postcode, Country, Location, Reside, WorkFrom,
    Link, Username, LinkedIn, GitHub, Website, Portfolio, Social, Network,
    Current, Recent, Previous, Company, Title, Job, Work, Description, StillThere, Start, End, From, To, Date,
    /// All of the question whether one has a job.
    Employed,
    Headline, Summary, Experience, Skills, Used,
    Education, School, Degree, Major, Subject, Grade, PayBand, Graduation, Attended, Highest,
    HighSchool, Associate, Bachelor, Master, Doctor, Unfinished,
    /// Whether studies are over: "earned", "attending".
    Completed, Ongoing,
    Language, Foreign,
    Each,
    Level, Speak, Fluent, Native,
    Notice, Available, Earliest, Immediate, Less, More,
    Pay, Expect, Minimum, Currency,
    /// Words for a sum that leave it the gross base: "range", "fixed".
    Amount,
    /// Pay that is not the gross base: bonus, net, in thousands, in money that several countries call alike.
    Variable,
    Yearly, Monthly, Weekly, Daily, Hourly,
    /// "numbers only"
    Plain,
    Relocate, Willing, Assist, Travel,
    /// "move to", which is to relocate only if a place follows.
    Move,
    Authorized, Sponsor, Visa, Need, Without, Future, AnyEmployer, Unrestricted, Restriction, FullTime,
    /// Of a right to work that does not end.
    Permanent,
    /// The right to work as a thing that one may need: "authorization", and not "authorized".
    Permit, Status, Proof,
    /// One visa among others: "H-1B".
    VisaKind,
    /// A visa that nobody has without an employer to sponsor it.
    SponsoredVisa,
    /// "legally work", which asks for the right only after "can".
    Lawfully,
    /// What sponsorship is for: "to secure or maintain".
    Obtain,
    /// A legal status that the profile does not hold: citizen, green card.
    Standing,
    /// "your country of residence"
    Residence,
    Cv, Letter, Certificate, Transcript, Testimonial, Picture,
    /// An uploader that fills the form from a CV.
    Parse,
    Upload,
    /// A section on something other than the applicant, a job or a degree.
    Aside,
    /// These four come from code, not from the tables: a unit of time, a number, a place, a language.
    Unit, Count, Named, Tongue,
}

words::tags! {
    /// What a button, a heading or a message says about the page.
    pub enum Cue {
        /// Ends a form of any kind.
        Submit,
        /// May end a form, or only a step: "Confirm".
        Vague,
        /// Ends an application.
        Apply,
        Next, Back, Save,
        /// Gets something for one question, perhaps by way of the server: "Upload", "Find address".
        Fetch,
        Add,
        /// Changes only what is shown.
        Inert,
        Close,
        /// Changes nothing in a caption: "the", "now".
        Particle,
        Signup, SignIn,
        /// Said only of job applications.
        Hiring,
        /// The words of "Step 2 of 3".
        StepName, OutOf,
        /// In a progress list, what comes after sending.
        Ending,
        /// A stage of hiring, which a page may list as if it were a step.
        Stage,
        /// Tells the person to press Enter in a field.
        EnterKey,
    }
}

words::tags! {
    /// The words with which a page says how sending went.
    pub enum Outcome {
        /// "application" and "received" confirm together, and `Stated` alone.
        Subject, Done, Stated,
        /// "thank you" and "for applying"
        Thanks, Applying,
        /// Denied, it is a failure: "was not saved".
        Deliver,
        If,
        /// Before a `Done`, it makes that a promise, or a remark on something else.
        NotYet,
        Not,
        /// "unfortunately"
        Adverse,
        Failure,
        /// The application is not complete yet.
        Pending,
    }
}

impl Term {
    pub fn is_filler(self) -> bool {
        matches!(self, Term::Filler | Term::Request | Term::What | Term::Total | Term::Own | Term::Or | Term::And)
    }
}
