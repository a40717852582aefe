//! Where each client keeps its configuration.

use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

#[derive(Clone, Debug)]
pub struct Machine {
    pub system: System,
    pub home: PathBuf,
    pub env: fn(&str) -> Option<OsString>,
    pub program: PathBuf,
    /// `JOBWALK_HOME`, if it is not the default.
    pub data: Option<PathBuf>,
    /// Ours to unpack into.
    pub plugin_folder: PathBuf,
    pub port: u16,
}

impl Machine {
    fn variable(&self, name: &str) -> Option<PathBuf> {
        (self.env)(name).filter(|value| !value.is_empty()).map(PathBuf::from)
    }

    fn folder(&self, variable: &str, in_home: &str) -> PathBuf {
        self.variable(variable).unwrap_or_else(|| self.home.join(in_home))
    }

    fn local_app_data(&self) -> PathBuf {
        self.folder("LOCALAPPDATA", "AppData/Local")
    }

    pub(crate) fn claude_code_settings(&self) -> PathBuf {
        self.folder("CLAUDE_CONFIG_DIR", ".claude").join("settings.json")
    }

    pub(crate) fn claude_desktop_config(&self) -> PathBuf {
        let folder = match self.system {
            System::Linux => self.folder("XDG_CONFIG_HOME", ".config"),
            System::MacOs => self.home.join("Library/Application Support"),
            System::Windows => {
                // The MSIX package sees a private copy of %APPDATA%.
                let packaged = self.local_app_data().join("Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming");
                if packaged.join("Claude").is_dir() { packaged } else { self.folder("APPDATA", "AppData/Roaming") }
            }
        };
        folder.join("Claude").join("claude_desktop_config.json")
    }

    pub(crate) fn codex_config(&self) -> PathBuf {
        self.folder("CODEX_HOME", ".codex").join("config.toml")
    }

    pub(crate) fn cursor_config(&self) -> PathBuf {
        self.home.join(".cursor").join("mcp.json")
    }

    pub(crate) fn hermes_home(&self) -> PathBuf {
        self.variable("HERMES_HOME").unwrap_or_else(|| match self.system {
            System::Windows => self.local_app_data().join("hermes"),
            System::Linux | System::MacOs => self.home.join(".hermes"),
        })
    }
}
