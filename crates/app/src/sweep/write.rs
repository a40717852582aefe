//! A report in words: plain, for a terminal or a message, or as Markdown.

use domain::job::JobId;
use protocol::sweep::{Find, Report, ReportedEvent};
use words::counted;

pub use crate::sweep::report::facts;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Markdown,
}

struct Writer<'a> {
    report: &'a Report,
    style: Style,
}

impl Writer<'_> {
    /// Words from a posting stay words, on one line.
    fn text(&self, words: &str) -> String {
        let mut text = String::new();
        for c in words::squeeze(words).chars() {
            text.extend((self.style == Style::Markdown && r"\`*_[]<>#|~&!$".contains(c)).then_some('\\'));
            text.push(c);
        }
        text
    }

    fn strong(&self, words: &str) -> String {
        if self.style == Style::Markdown { format!("**{}**", self.text(words)) } else { self.text(words) }
    }

    /// In plain text the address follows on a line of its own.
    fn linked(&self, words: &str, url: Option<&str>) -> String {
        let url = url.filter(|url| ats::Address::parse(url).is_some());
        let url = url.map(|url| url.replace(char::is_whitespace, "%20").replace('<', "%3C").replace('>', "%3E"));
        match (url, self.style) {
            (Some(url), Style::Markdown) => format!("[{}](<{}>)", self.text(words), url.replace('\\', "%5C")),
            (Some(url), Style::Plain) => format!("{}\n    {url}", self.text(words)),
            (None, _) => self.text(words),
        }
    }

    fn job(&self, id: JobId) -> String {
        if self.report.is_dry_run() { String::new() } else { format!(" (job {id})") }
    }

    fn bullets(&self, lines: impl IntoIterator<Item = String>) -> Vec<String> {
        lines.into_iter().map(|line| format!("- {line}")).collect()
    }

    fn title(&self, find: &Find) -> String {
        let queued = if find.queued { ", queued" } else { "" };
        let doubt = if find.verified { "" } else { ", not verified" };
        let notes: String = notes(find.provisional, &find.credit).iter().map(|note| format!(", {note}")).collect();
        format!("{} {}{}{queued}{doubt}{notes}", find.score, find.name, self.job(find.job))
    }

    fn detail(&self, find: &Find) -> String {
        let listed = |label: &str, all: &[String], mark| (!all.is_empty()).then(|| label.to_owned() + &all.join(mark));
        let lines = [
            listed("", &find.facts, " · "),
            listed("You have: ", &find.held, ", "),
            listed("Missing: ", &find.missing, ", "),
        ];
        let notes = find.notes(true).into_iter().map(|note| format!("Note: {note}"));
        let lines = lines.into_iter().flatten().chain(notes).chain(find.written.iter().cloned());
        let start = if self.style == Style::Markdown { "\n  - " } else { "\n    " };
        let lines: String = lines.map(|line| start.to_owned() + &self.text(&line)).collect();
        self.linked(&self.title(find), find.url.as_deref()) + &lines
    }

    fn line(&self, find: &Find) -> String {
        let url = find.url.as_deref().filter(|_| self.style == Style::Markdown);
        let facts = find.facts.first().cloned().into_iter().chain(find.notes(false));
        self.linked(&self.title(find), url) + &facts.map(|fact| format!(" · {}", self.text(&fact))).collect::<String>()
    }

    fn finds(&self, finds: &[Find], count: u32, write: fn(&Self, &Find) -> String) -> Vec<String> {
        let more =
            count.checked_sub(finds.len() as u32).filter(|more| *more > 0).map(|more| format!("and {more} more"));
        self.bullets(finds.iter().map(|find| write(self, find)).chain(more))
    }

    fn happenings(&self, all: &[ReportedEvent]) -> Vec<String> {
        self.bullets(all.iter().map(|it| self.text(&format!("{}: {}", it.name, it.words))))
    }

    fn top(&self) -> Vec<String> {
        let report = self.report;
        let failed = report.failures.iter().map(|it| (format!("{} failed:", it.source), &it.problem));
        let partial = report.incomplete.iter().map(|it| (format!("{} is incomplete:", it.source), &it.problem));
        let mut top: Vec<_> =
            failed.chain(partial).map(|(what, why)| self.strong(&what) + " " + &self.text(why)).collect();
        let kind = if report.is_dry_run() { "Dry run" } else { "Sweep" };
        top.push(self.strong(&format!("{kind} of {}", report.at.local().strftime("%a %-d %b %Y, %H:%M"))));
        top.push(self.text(&report.headline));
        top
    }

    fn sections(&self) -> Vec<(&'static str, Vec<String>)> {
        let report = self.report;
        let needs =
            (1..).zip(&report.needs).map(|(at, it)| format!("{at}. {}", self.linked(&it.text, it.url.as_deref())));
        let interviews = report.interviews.iter();
        let interviews = interviews.map(|it| {
            self.text(&format!("{}: {} at {}", it.at.local().strftime("%a %-d %b, %H:%M"), it.title, it.company))
        });
        let drops = report.drops.iter().map(|cut| {
            let ReportedEvent { name, words, .. } = &cut.example;
            let such = if cut.count > 1 { "such as " } else { "" };
            self.text(&format!("{}: {}, {such}{name}: “{words}”", cut.reason, cut.count))
        });
        let weak =
            (report.weak_count > 0).then(|| format!("{} scored under 50.", counted(report.weak_count, "posting")));
        vec![
            ("Needs you", needs.collect()),
            ("Interviews", self.bullets(interviews)),
            ("Above 70", self.finds(&report.strong, report.strong_count, Self::detail)),
            ("50 to 70", self.finds(&report.fair, report.fair_count, Self::line)),
            ("", weak.into_iter().collect()),
            ("Applied", self.happenings(&report.applied)),
            ("Replies", self.happenings(&report.replies)),
            ("Gone from your queue", self.happenings(&report.gone_from_the_queue)),
            ("Back after an earlier drop", self.happenings(&report.returned)),
            ("Dropped", self.bullets(drops)),
            ("Sources", self.bullets(report.health.iter().map(|change| self.text(&change.words())))),
            ("The audit failed", self.bullets(report.audit.iter().map(|fault| self.text(fault)))),
            ("Not delivered", self.bullets(report.undelivered.iter().map(|why| self.text(why)))),
        ]
    }
}

/// What is said beside a job from a public board.
pub fn notes(is_provisional: bool, credit: &Option<String>) -> Vec<String> {
    is_provisional.then(|| "provisional score".to_owned()).into_iter().chain(credit.clone()).collect()
}

pub fn report(report: &Report, style: Style) -> String {
    let writer = Writer { report, style };
    let section = |(title, lines): (&str, Vec<String>)| match style {
        _ if title.is_empty() => lines.join("\n"),
        Style::Markdown => format!("## {title}\n\n{}", lines.join("\n")),
        Style::Plain => format!("{title}\n{}", lines.join("\n")),
    };
    let sections: Vec<String> =
        writer.sections().into_iter().filter(|(_, lines)| !lines.is_empty()).map(section).collect();
    let mut top = writer.top();
    let passed = report.audit.is_empty().then(|| "The audit passed.".to_owned());
    // Two spaces end a line in Markdown.
    let newline = if style == Style::Markdown { "  \n" } else { "\n" };
    if sections.is_empty() {
        top.extend(passed);
        return top.join(newline);
    }
    [top.join(newline)].into_iter().chain(sections).chain(passed).collect::<Vec<_>>().join("\n\n")
}

/// What fits a desktop notification.
pub fn gist(report: &Report) -> String {
    let failed = report.failures.iter().map(|it| it.source.as_str()).take(3).collect::<Vec<_>>().join(", ");
    let lines = [
        (!failed.is_empty()).then(|| format!("Failed: {failed}.")),
        (!report.audit.is_empty()).then(|| "The audit failed.".into()),
        Some(report.headline.clone()),
        report.needs.first().map(|need| need.text.clone()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
