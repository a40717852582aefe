//! Importing, with a preview.

use leptos::prelude::*;
use protocol::file::Upload;
use protocol::transfer::{DateOrder, ImportFiles, ImportReport, ImportedJob, Unread};
use ui::{button, group, list, note, nothing, text};
use words::counted;

use crate::host::{Task, call, run};
use crate::kit::files::{Pick, picker};
use crate::kit::form::form;
use crate::kit::{capital, empty, link, page, prose, section, table, time, toast};

const ENDINGS: &str = ".csv,.tsv,.txt,.xlsx,.md";
const MOST_UNREAD: usize = 500;

#[derive(Clone, Copy)]
struct Import {
    files: StoredValue<Vec<Upload>>,
    order: StoredValue<Option<DateOrder>>,
    report: RwSignal<Option<ImportReport>>,
}

impl Import {
    fn send(self, apply: bool) -> Task {
        let asked = ImportFiles { files: self.files.get_value(), date_order: self.order.get_value(), apply };
        Box::pin(async move { call(asked).await.map(|report| drop(self.report.try_set(Some(report)))) })
    }

    fn start(self, files: Vec<Upload>) -> Task {
        self.files.set_value(files);
        self.order.set_value(None);
        self.report.set(None);
        toast::say("");
        self.send(false)
    }

    fn ask_order(self, example: &str) -> AnyView {
        let answer = |action, label, order| {
            button("plain", action, label, move || {
                self.order.set_value(Some(order));
                run(self.send(false));
            })
        };
        let answers = vec![
            answer("day-first", "The day comes first", DateOrder::DayFirst),
            answer("month-first", "The month comes first", DateOrder::MonthFirst),
        ];
        note(
            "warn",
            group("stack", vec![text("strong", format!("How is {example} meant?")), group("actions", answers)]),
        )
    }

    fn preview(self, report: ImportReport) -> AnyView {
        if let Some(example) = &report.ambiguous_date {
            return self.ask_order(example);
        }
        let counts = [
            (report.added, "new job"),
            (report.updated, "updated job"),
            (report.unchanged, "job that you have already|jobs that you have already"),
            (report.answers, "saved answer"),
            (report.rules, "rule"),
            (report.unread.len() as u32, "row not read|rows not read"),
        ];
        let counts = counts.iter().filter(|(number, _)| *number > 0).map(|(number, noun)| counted(*number, noun));
        let sum = counts.chain(report.texts.iter().cloned()).collect::<Vec<_>>().join(", ");
        let changes = report.added + report.updated + report.answers + report.rules > 0 || !report.texts.is_empty();
        let mut all = vec![match report.applied {
            true => note(
                "good",
                group("actions", vec![text("", format!("Imported: {sum}.")), link("", "pipeline", "See the pipeline")]),
            ),
            false if changes => form(
                vec![prose("wide", format!("Found: {sum}. Nothing is stored yet."))],
                "main",
                "Import",
                vec![],
                Box::new(move |_| self.send(true)),
            ),
            false => note("info", format!("There is nothing new to import. {}", capital(&sum))),
        }];
        all.extend(report.warnings.iter().map(|warning| note("warn", warning.clone())));
        let unread = |row: &Unread| {
            group(
                "words",
                vec![
                    text("strong", format!("{}, line {}: {}", row.file, row.line, row.reason)),
                    text("muted", row.text.clone()),
                ],
            )
        };
        let rest = report
            .unread
            .len()
            .checked_sub(MOST_UNREAD + 1)
            .map(|more| text("muted", format!("And {} more.", more + 1)));
        let rows: Vec<AnyView> = report.unread.iter().take(MOST_UNREAD).map(unread).chain(rest).collect();
        all.extend((!rows.is_empty()).then(|| section("Not read", vec![], list("items", rows))));
        let job = |job: &ImportedJob| {
            let date = job.date.as_deref().map(time::date).unwrap_or_default();
            [job.title.clone(), job.company.clone(), capital(job.status.name()), date, capital(&job.change)]
                .map(|cell| text("", cell))
                .into()
        };
        let head = ["Job", "Company", "Status", "Date", "Change"].map(|name| text("", name)).into();
        all.push(if report.jobs.is_empty() {
            nothing()
        } else {
            table("jobs", head, report.jobs.iter().map(job).collect())
        });
        group("flow", all)
    }
}

pub fn screen() -> AnyView {
    let import =
        Import { files: StoredValue::new(Vec::new()), order: StoredValue::new(None), report: RwSignal::new(None) };
    let tools = vec![
        picker("plain", "folder", "Choose a folder", ENDINGS, Pick::Folder, move |files| import.start(files)),
        picker("plain", "sheets", "Choose files", ENDINGS, Pick::Several, move |files| import.start(files)),
    ];
    let about = "A spreadsheet of your own with a company and a title column, an export of LinkedIn, Simplify, Teal or Huntr, or Markdown tables. You see what was read before anything is stored, and importing twice doubles nothing.";
    let shown = move || {
        import
            .report
            .get()
            .map_or_else(|| empty("Bring your list along", about, vec![]), |report| import.preview(report))
    };
    page("Import", tools, vec![shown.into_any()])
}
