//! Setting a mailbox up, checking it and forgetting it.

use mail::providers::{self, Access};
use protocol::email::{EmailAccount, EmailCheck, EmailOff, EmailSetup, Mailbox, Provider, ProviderGet};

use super::{Login, microsoft, refresh_token, servers, settings, shown, sign_in, unkept};
use crate::Result;
use crate::command::Handle;
use crate::store::inventory::ALERTS;
use crate::store::{Home, mailbox};
use crate::workspace::Workspace;

/// Forgets the mailbox's password or sign-in.
pub fn forget(home: &Home) -> Result<()> {
    match mailbox::read(home)? {
        Some(old) if old.microsoft => refresh_token::remove(home, &old.key_name()),
        Some(old) if old.password_command.is_none() => system::keys::remove(&old.key_name()).map_err(unkept),
        _ => Ok(()),
    }
}

impl Handle for EmailSetup {
    /// Nothing is kept unless it works.
    fn handle(mut self, workspace: &mut Workspace) -> Result<Mailbox> {
        let home = workspace.home()?;
        let old = mailbox::read(&home)?;
        let same_address = old.as_ref().filter(|old| old.address == self.address && self.password_command.is_none());
        self.client_id = self.client_id.or_else(|| same_address?.client_id.clone());
        let mut new = servers::settings_for(&self)?;
        if new.microsoft && workspace.is_cli() {
            return sign_in::at_terminal(workspace, new);
        }
        let is_same = old.as_ref().is_some_and(|old| old.key_name() == new.key_name());
        let typed = match (self.password, &new.password_command) {
            _ if new.microsoft => None,
            (None, None) if is_same && !workspace.is_cli() => {
                new.password_command = old.as_ref().and_then(|old| old.password_command.clone());
                None
            }
            (None, None) => Some(workspace.secret("The mailbox's app password")?),
            (typed, _) => typed,
        };
        let login = match typed.clone() {
            Some(secret) => Login { home: &home, settings: new.clone(), secret },
            None => Login::new(&home, new.clone())?,
        };
        let checked = login.check()?;
        typed.map(|password| system::keys::set(&new.key_name(), &password)).transpose().map_err(unkept)?;
        if !is_same || new.password_command.is_some() {
            // A keyring that is locked must not keep the person from a command.
            forget(&home).ok();
        }
        mailbox::write(&home, Some(&new)).map(|()| checked)
    }
}

impl Handle for EmailCheck {
    fn handle(self, workspace: &mut Workspace) -> Result<Mailbox> {
        let home = workspace.home()?;
        mailbox::noting(&home, Login::new(&home, settings(&home)?).and_then(|login| login.check()))
    }
}

impl Handle for EmailAccount {
    fn handle(self, workspace: &mut Workspace) -> Result<Option<Mailbox>> {
        let home = workspace.home()?;
        let problem = mailbox::problem(&home)?;
        Ok(mailbox::read(&home)?.map(|settings| Mailbox { problem, ..shown(settings) }))
    }
}

impl Handle for EmailOff {
    fn handle(self, workspace: &mut Workspace) -> Result<()> {
        let home = workspace.home()?;
        let forgotten = forget(&home);
        // Alerts are kept whole, with the links that are personal to their reader.
        let alerts = std::fs::read_dir(home.path(ALERTS)).into_iter().flatten().flatten();
        alerts.for_each(|file| drop(std::fs::remove_file(file.path())));
        mailbox::write(&home, None).and(forgotten)
    }
}

impl Handle for ProviderGet {
    fn handle(self, workspace: &mut Workspace) -> Result<Vec<Provider>> {
        let own_id = workspace.home().and_then(|home| mailbox::read(&home)).ok().flatten().and_then(|it| it.client_id);
        let has_client_id = own_id.is_some() || microsoft::publishers_client_id().is_some();
        let shown = |it: &providers::Provider| {
            let lacks_client_id = it.is_microsoft() && !has_client_id;
            Provider {
                name: it.name.into(),
                works: it.access != Access::NoImap && !lacks_client_id,
                microsoft: it.is_microsoft(),
                advice: if lacks_client_id { microsoft::NO_CLIENT_ID } else { it.advice }.into(),
                help_url: it.help_url.into(),
            }
        };
        Ok(match self.address {
            Some(address) => providers::for_address(&address).into_iter().map(shown).collect(),
            None => providers::PROVIDERS.iter().map(shown).filter(|it| !it.works).collect(),
        })
    }
}
