//! Having the system start `jobwalk daily`.

use std::process::Command;

use domain::time::Time;
use jiff::ZonedDateTime;
use protocol::native::{Code, Failure};
use protocol::routine::{Schedule, ScheduleRemove, ScheduleSet, ScheduleShow, ScheduleTest};
use system::schedule::{Entry, Job, When};

use crate::command::Handle;
use crate::workspace::Workspace;
use crate::{Result, bad_input};

pub const NO_SCHEDULE: &str = "There is no schedule. `jobwalk schedule set weekdays 07:30` makes one.";

const NO_KEYRING: &str = "Under cron there is no keyring, so the sweep cannot read your mail. Set the mailbox up with a command that prints its password, or read mail by hand.";

pub fn when(text: &str) -> Result<When> {
    When::parse(text).map_err(|error| bad_input(error.to_string()))
}

fn failure(error: system::schedule::Error) -> Failure {
    Failure::new(Code::Other, error.to_string())
}

fn describe(workspace: &Workspace, entry: &Entry) -> Result<Schedule> {
    let problem = match () {
        _ if !entry.program.exists() => Some(format!("Its program, {}, is gone.", entry.program.display())),
        _ if entry.data != workspace.home()?.folder() => Some(format!("It sweeps for {}.", entry.data.display())),
        _ if !entry.is_active => Some(format!("{} has it switched off.", entry.scheduler)),
        _ => None,
    };
    let needs_the_keyring =
        crate::store::mailbox::read(&workspace.home()?)?.is_some_and(|it| it.password_command.is_none());
    let without_mail =
        (entry.scheduler.eq_ignore_ascii_case("cron") && needs_the_keyring).then(|| NO_KEYRING.to_owned());
    Ok(Schedule {
        when: entry.when.to_string(),
        scheduler: entry.scheduler.into(),
        next: Time::from(entry.when.next(&ZonedDateTime::now()).timestamp()),
        problem: problem.map(|problem| problem + " Set the schedule again.").or(without_mail),
    })
}

impl Handle for ScheduleSet {
    fn handle(self, workspace: &mut Workspace) -> Result<Schedule> {
        let when = when(&self.when.join(" "))?;
        let job = Job { program: system::install::lasting()?, data: workspace.home()?.create()?.folder().into() };
        describe(workspace, &system::schedule::set(&when, &job).map_err(failure)?)
    }
}

impl Handle for ScheduleShow {
    fn handle(self, workspace: &mut Workspace) -> Result<Option<Schedule>> {
        system::schedule::show().map_err(failure)?.map(|entry| describe(workspace, &entry)).transpose()
    }
}

impl Handle for ScheduleRemove {
    fn handle(self, workspace: &mut Workspace) -> Result<Option<Schedule>> {
        system::schedule::remove().map_err(failure)?.map(|entry| describe(workspace, &entry)).transpose()
    }
}

impl Handle for ScheduleTest {
    fn handle(self, workspace: &mut Workspace) -> Result<Schedule> {
        let entry = system::schedule::show().map_err(failure)?.ok_or(Failure::new(Code::NotFound, NO_SCHEDULE))?;
        let schedule = describe(workspace, &entry)?;
        let starts =
            || Command::new(&entry.program).args(["daily", "--help"]).output().is_ok_and(|it| it.status.success());
        match schedule.problem {
            Some(problem) => Err(Failure::new(Code::Other, problem)),
            None if starts() => crate::screening::with_screener(workspace, |_, _| Ok(schedule)),
            None => Err(Failure::new(
                Code::Other,
                format!("{} does not start. Install jobwalk again.", entry.program.display()),
            )),
        }
    }
}

/// Only one that sweeps for this data folder. Returns its scheduler's name.
pub fn remove_own_schedule(workspace: &mut Workspace) -> Result<Option<String>> {
    let home = workspace.home()?;
    let is_own = system::schedule::show().ok().flatten().is_some_and(|entry| entry.data == home.folder());
    Ok(if is_own { ScheduleRemove {}.handle(workspace)?.map(|gone| gone.scheduler) } else { None })
}
