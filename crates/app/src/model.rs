//! Setting the model up, and reaching it.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use llm::{Cancel, Endpoint, Model};
use protocol::model::{
    ModelFind, ModelOff, ModelServer, ModelSet, ModelSetting, ModelShow, ModelStop, ModelTest, ModelTrial,
};
use protocol::native::{Code, Failure};
use serde::Deserialize;
use serde_json::json;

use crate::command::Handle;
use crate::store::model::Settings;
use crate::store::{Home, model as settings};
use crate::workspace::Workspace;
use crate::{Result, bad_input};

const TIMEOUT_S: u32 = 180;
pub const NO_MODEL: &str =
    "No model is set up. The dashboard's Settings, or `jobwalk model find`, find one on this machine.";
/// For tests: the addresses to look at in place of the usual ones, with commas between.
const CANDIDATES: &str = "JOBWALK_MODEL_CANDIDATES";

/// Shared by all that this process asks of the model, apart from the chat.
static WORK: LazyLock<Mutex<Cancel>> = LazyLock::new(Mutex::default);

pub fn failure(error: llm::Error) -> Failure {
    let code = if matches!(error, llm::Error::Cancelled) { Code::Refused } else { Code::Other };
    Failure::new(code, error.to_string())
}

fn unkept(error: system::keys::Error) -> Failure {
    Failure::new(Code::Storage, format!("{error} Without a keyring, set key_command under [model] in config.toml."))
}

/// A key belongs to its address, so that it never goes to another.
fn key_name(url: &str) -> String {
    format!("model {url}")
}

pub fn is_set_up(home: &Home) -> bool {
    settings::read(home).is_ok_and(|settings| settings.is_some())
}

pub fn connect_with(home: &Home, cancel: Cancel) -> Result<Model> {
    let settings = settings::read(home)?.ok_or(Failure::new(Code::NotFound, NO_MODEL))?;
    let url = llm::normalise(&settings.url).map_err(failure)?;
    if !llm::is_local(&url) && settings.allowed != url {
        let message = format!("{url} is another machine, and you have not said yes to it. Set the model up again.");
        return Err(Failure::new(Code::Refused, message));
    }
    let key = match settings.key_command() {
        Some(command) => Some(system::keys::from_command(command).map_err(|error| bad_input(error.to_string()))?),
        None if settings.has_key => system::keys::get(&key_name(&url)).map_err(unkept)?,
        None => None,
    };
    let timeout = Duration::from_secs(settings.timeout_s.unwrap_or(TIMEOUT_S).max(1).into());
    let endpoint = Endpoint { url, model: settings.name, key, timeout, context: settings.context };
    Model::connect(endpoint, cancel).map_err(failure)
}

pub fn connect(home: &Home) -> Result<Model> {
    let cancel = WORK.lock().unwrap_or_else(PoisonError::into_inner).clone();
    connect_with(home, cancel)
}

impl Handle for ModelStop {
    fn handle(self, _: &mut Workspace) -> Result<()> {
        std::mem::take(&mut *WORK.lock().unwrap_or_else(PoisonError::into_inner)).cancel();
        Ok(())
    }
}

impl Handle for ModelFind {
    fn handle(self, _: &mut Workspace) -> Result<Vec<ModelServer>> {
        let own = std::env::var(CANDIDATES).ok();
        let own: Option<Vec<_>> = own.as_deref().map(|list| list.split(',').map(|url| ("llama.cpp", url)).collect());
        let mut candidates = own.unwrap_or(llm::USUAL.to_vec());
        candidates.retain(|(_, url)| llm::is_local(url));
        let found = llm::discover(&candidates).into_iter();
        Ok(found.map(|it| ModelServer { kind: it.kind.into(), url: it.url, models: it.models }).collect())
    }
}

fn shown(settings: &Settings) -> ModelSetting {
    ModelSetting {
        url: settings.url.clone(),
        name: Some(settings.name.clone()).filter(|name| !name.is_empty()),
        is_local: llm::is_local(&settings.url),
        has_key: settings.has_key || settings.key_command().is_some(),
    }
}

/// Returns the settings that there were.
pub fn forget_key(home: &Home) -> Result<Option<Settings>> {
    let old = settings::read(home)?;
    if let Some(old) = old.as_ref().filter(|old| old.has_key) {
        system::keys::remove(&key_name(&old.url)).map_err(unkept)?;
    }
    Ok(old)
}

impl Handle for ModelSet {
    fn handle(self, workspace: &mut Workspace) -> Result<ModelSetting> {
        let (home, url) = (workspace.home()?, llm::normalise(&self.url).map_err(|error| bad_input(error.to_string()))?);
        let is_remote = !llm::is_local(&url);
        if let Some(name) = self.name.as_ref().filter(|name| !is_remote && llm::is_named_cloud(name)) {
            return Err(failure(llm::Error::Cloud(name.clone())));
        }
        let plain = if url.starts_with("http:") { ", unencrypted" } else { "" };
        let warning = format!("{url} is another machine. Your CV, texts, jobs and chat would go there{plain}.");
        if is_remote
            && !self.allow_remote
            && !(workspace.is_cli() && workspace.terminal().confirm(&format!("{warning} Allow that?")))
        {
            return Err(Failure::new(Code::Refused, format!("{warning} That needs your yes (--allow-remote).")));
        }
        let key = if self.asks_key { Some(workspace.secret("The model's key")?) } else { self.key };
        let old = settings::read(&home)?.filter(|old| old.has_key);
        if let Some(key) = &key {
            system::keys::set(&key_name(&url), key.trim()).map_err(unkept)?;
        }
        let keeps_key = old.as_ref().is_some_and(|old| old.url == url);
        if old.is_some() && !keeps_key {
            forget_key(&home)?;
        }
        let new = Settings {
            allowed: if is_remote { url.clone() } else { String::new() },
            name: self.name.unwrap_or_default(),
            has_key: key.is_some() || keeps_key,
            url,
            ..Settings::default()
        };
        settings::write(&home, &new)?;
        Ok(shown(&settings::read(&home)?.unwrap_or(new)))
    }
}

impl Handle for ModelShow {
    fn handle(self, workspace: &mut Workspace) -> Result<Option<ModelSetting>> {
        Ok(settings::read(&workspace.home()?)?.as_ref().map(shown))
    }
}

impl Handle for ModelOff {
    fn handle(self, workspace: &mut Workspace) -> Result<Option<ModelSetting>> {
        let home = workspace.home()?;
        // A keyring that is locked must not keep the model switched on.
        let old = forget_key(&home).or_else(|_| settings::read(&home))?;
        old.as_ref().map(|old| settings::write(&home, &Settings::default()).map(|()| shown(old))).transpose()
    }
}

impl Handle for ModelTest {
    fn handle(self, workspace: &mut Workspace) -> Result<ModelTrial> {
        #[derive(Deserialize)]
        struct Reply {
            colour: String,
        }
        let (begun, model) = (Instant::now(), connect(&workspace.home()?)?);
        let colours = ["green", "red", "blue"];
        let schema = json!({
            "type": "object", "properties": { "colour": { "type": "string", "enum": colours } },
            "required": ["colour"], "additionalProperties": false,
        });
        let check = |reply: Reply| {
            colours.contains(&reply.colour.as_str()).then_some(()).ok_or("Pick one of the colours.".into())
        };
        let system = r#"Answer in JSON, such as {"colour": "red"}."#;
        model.ask(system, &|_| "What colour is grass?".into(), &schema, 100, &check).map_err(failure)?;
        Ok(ModelTrial {
            name: model.name().into(),
            context: model.context(),
            is_context_assumed: model.is_context_assumed(),
            milliseconds: begun.elapsed().as_millis() as u32,
        })
    }
}
