//! Each parser, with what uses its result. None may panic or hang, whatever the bytes. Nothing is fetched.

mod wrapped;

use std::io::{self, Read, Write};
use std::rc::Rc;
use std::sync::LazyLock;

use dom::Snapshot;
use domain::profile::Profile;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub type Parser = fn(&[u8]);

const PARSERS: [(&str, Parser); 17] = [
    ("form", form),
    ("posting", posting),
    ("cv", |bytes| drop(documents::cv::read(bytes))),
    ("layout", |content| drop(documents::cv::read(&wrapped::pdf(content)))),
    ("docx", |document| drop(documents::cv::read(&wrapped::docx(document)))),
    ("merge", |bytes| drop(documents::pdf::merge(&[("one", bytes), ("again", bytes)]))),
    ("sheet", sheet),
    ("xlsx", |sheet| {
        drop(import::read(&[import::File { name: "a.xlsx".into(), bytes: wrapped::xlsx(sheet) }], &Default::default()))
    }),
    ("imap", imap),
    ("model", |bytes| drop(llm::read_reply(&text(bytes)))),
    ("source", source),
    ("mail", mail),
    ("calendar", calendar),
    ("writing", writing),
    ("advert", advert),
    ("profile", profile),
    ("hook", hook),
];

pub fn named(name: &str) -> Option<Parser> {
    PARSERS.iter().find(|(own, _)| *own == name).map(|(_, parser)| *parser)
}

const URL: &str = "https://rye.example/jobs/1";
const ADVERT: &str = "Backend Engineer\nRye, Austin, TX\nRequirements\n- 5 years of Rust\n$150,000 a year";

static APPLICANT: LazyLock<Profile> = LazyLock::new(|| {
    Profile::parse(include_str!("../../../native-host/demo/applicant.json")).expect("the sample is sound").0
});

fn today() -> Date {
    Date::constant(2026, 3, 2)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn fill(profile: &Profile, page: &Snapshot) {
    let (form, facts) = (form::Form::read(page), form::Facts::new(Rc::new(profile.clone()), Vec::new(), today()));
    form.questions.iter().for_each(|question| drop(facts.plan(question, &form)));
}

fn form(bytes: &[u8]) {
    let page = Snapshot::from_html(&text(bytes), URL);
    fill(&APPLICANT, &page);
    drop((form::PageOutcome::of(&form::statements(&page), &[]), app::board::Board::read(&page)));
}

fn posting(bytes: &[u8]) {
    let text = text(bytes);
    let job = match text.starts_with('<') {
        true => posting::read_anyway(&[Snapshot::from_html(&text, URL)]),
        false => posting::from_text(&text, URL),
    };
    fit::assess(&job, &APPLICANT, today());
}

fn sheet(bytes: &[u8]) {
    for name in ["jobs.csv", "jobs.md"] {
        drop(import::read(&[import::File { name: name.into(), bytes: bytes.into() }], &Default::default()));
    }
    drop(app::commute::Table::read(bytes));
}

/// The first line is what the person pasted, and the rest is every server's answer.
fn source(bytes: &[u8]) {
    let text = text(bytes);
    let (pasted, body) = text.split_once('\n').unwrap_or((&text, ""));
    drop(ats::job_key(pasted));
    // Anything else may name a folder of this machine.
    if !pasted.starts_with("https://") && !pasted.starts_with("curl ") {
        return;
    }
    let web = |request: &net::Request| {
        Ok(net::Reply { status: 200, url: request.url.clone(), headers: Vec::new(), body: body.into() })
    };
    let Ok(found) = sources::recognise(&sources::SourceInput { text: pasted.into(), ..Default::default() }, &web)
    else {
        return;
    };
    let mut contents = sources::SourceContents::default();
    drop(found.spec.open(&found.secrets).list(&web, &mut contents));
    for lead in contents.leads.iter().take(2) {
        drop(sources::verify(&found.spec, &found.secrets, lead, &web));
    }
}

fn mail(bytes: &[u8]) {
    mail::meaning::meaning(&mail::Mail::read(bytes));
    sources::alert_leads(bytes);
}

/// The bytes are all that a server says after its greeting.
fn imap(bytes: &[u8]) {
    struct Server<'a>(&'a [u8]);
    impl Read for Server<'_> {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            self.0.read(into)
        }
    }
    impl Write for Server<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let account = mail::Account::new("mail.example", 993, mail::Security::Tls, "sam", "hush");
    let Ok(mut mailbox) = mail::imap::Mailbox::over(Server(bytes), &account) else { return };
    drop(mailbox.read_new("INBOX", None, None, |_| mail::imap::Next::Message));
    drop(mailbox.save_draft(b"Message-ID: <1@mail.example>\r\n\r\nHello\r\n"));
}

fn calendar(bytes: &[u8]) {
    let [start, end] = [1_772_000_000, 1_774_000_000].map(|second| Timestamp::constant(second, 0));
    drop(mail::calendar::events(bytes));
    drop(mail::calendar::agenda(bytes, mail::calendar::Period { start, end }, &TimeZone::UTC));
}

fn writing(bytes: &[u8]) {
    let (text, job) = (text(bytes), posting::from_text(ADVERT, URL));
    let mut person = writing::Person { profile: APPLICANT.clone(), ..Default::default() };
    writing::ground_on(&text, &person, &job, today());
    writing::lint(&text, writing::Kind::Letter, &Default::default());
    drop((domain::letter::Letter::parse(&text), writing::length_limit(&text), writing::fit_length(&text, 80)));
    person.achievements.clone_from(&text);
    let fit = fit::assess(&job, &APPLICANT, today());
    drop(writing::letter(&text, &person, &job, &writing::plan(&person, &job, &fit, today()), None, today()));
    drop(writing::statement(&person, &job, &fit, today(), |text| text.len() < 400));
    drop((writing::citations(&text, "", &person, &job), writing::word_offers(&text, &job, &fit)));
    drop((writing::tailor(&text, &person, &job, &fit), documents::pdf::cv(&text, "en", documents::pdf::PaperSize::A4)));
}

/// The first line is the job's title. A letter is written in both languages.
fn advert(bytes: &[u8]) {
    let text = text(bytes);
    let mut job =
        domain::posting::Posting { title: text.lines().next().map(String::from), ..posting::from_text(&text, URL) };
    let achievements = documents::cv::draft::achievements(&APPLICANT);
    let person = writing::Person { profile: APPLICANT.clone(), achievements, ..Default::default() };
    let fit = fit::assess(&job, &APPLICANT, today());
    for language in writing::LANGUAGES {
        job.language = Some(language.into());
        drop(writing::letter(
            writing::template(language),
            &person,
            &job,
            &writing::plan(&person, &job, &fit, today()),
            None,
            today(),
        ));
    }
}

fn profile(bytes: &[u8]) {
    let text = text(bytes);
    drop(system::schedule::When::parse(&text));
    let Ok((profile, _)) = Profile::parse(&text) else { return };
    let labels = ["First name", "Phone", "Country", "Notice period (months)", "Salary expectation", "Years of Rust"];
    let fields = labels.map(|label| format!("<p><label>{label} <input></label></p>")).concat();
    fill(&profile, &Snapshot::from_html(&format!("<form>{fields}</form>"), URL));
    fit::assess(&posting::from_text(ADVERT, URL), &profile, today());
}

/// Judges the bytes as an event, and as a shell's command in one. The hook runs nothing.
fn hook(bytes: &[u8]) {
    struct Nowhere;
    impl agents::hook::World for Nowhere {
        fn lint(&self, _: &str) -> Vec<String> {
            Vec::new()
        }
        fn audit(&mut self) -> Result<Vec<String>, String> {
            Ok(Vec::new())
        }
        fn recall(&self, _: &str) -> Result<String, String> {
            Ok(String::new())
        }
        fn remember(&mut self, _: &str, _: &str) -> Result<(), String> {
            Ok(())
        }
    }
    agents::hook::judge(bytes, &mut Nowhere);
    let event = serde_json::json!({
        "hook_event_name": "PreToolUse", "session_id": "1", "tool_name": "Bash", "tool_input": { "command": text(bytes) },
    });
    agents::hook::judge(event.to_string().as_bytes(), &mut Nowhere);
}

/// The name of each file starts with that of its parser. What the fuzzer finds lands there too.
#[test]
fn no_seed_makes_its_parser_panic() -> io::Result<()> {
    let mut count = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/seeds"))? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        println!("{name}");
        name.split('-').next().and_then(named).expect("it names a parser")(&std::fs::read(file.path())?);
        count += 1;
    }
    assert!(count > 0);
    Ok(())
}
