//! The options of every command that opens a window.

use super::outcome::{Failure, Outcome};
use crate::app::App;

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum PresenterName {
    /// The GPU if there is a real one, and otherwise software
    #[default]
    Auto,
    /// The GPU, through the pixels crate
    Pixels,
    /// Scale on the CPU and copy to the window
    Software,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Window options")]
pub(super) struct WindowArgs {
    /// How frames reach the screen
    #[arg(long, value_enum, default_value_t)]
    presenter: PresenterName,
    /// Show frame times and key-to-screen delay, and print them on stderr each second
    #[arg(long)]
    stats: bool,
}

impl WindowArgs {
    /// Opens the window on the title screen, or on whatever `begin` opens.
    #[cfg(feature = "desktop")]
    pub(super) fn show(&self, begin: impl FnOnce(&mut App)) -> Outcome {
        use crate::app::Environment;
        use crate::platform::{self, PresenterChoice, WindowOptions};

        let presenter = match self.presenter {
            PresenterName::Auto => PresenterChoice::Auto,
            PresenterName::Pixels => PresenterChoice::Pixels,
            PresenterName::Software => PresenterChoice::Software,
        };
        let warn = |message: &dyn std::fmt::Display| crate::console::complain(message);
        let options = WindowOptions { presenter, shows_stats: self.stats, warn };
        let shown = platform::run(options, |window| {
            let locale = sys_locale::get_locale().unwrap_or_default();
            let since_1970 = std::time::UNIX_EPOCH.elapsed().ok();
            let today = since_1970.map(|time| (time.as_secs() / (24 * 60 * 60)) as u32);
            let mut app = App::new(
                window,
                Environment {
                    home: super::home::folder(),
                    locale,
                    entropy: super::entropy(),
                    today,
                    ..Environment::default()
                },
            );
            begin(&mut app);
            app
        });
        shown.map(|()| true.into()).map_err(Failure::usage)
    }

    #[cfg(not(feature = "desktop"))]
    pub(super) fn show(&self, _: impl FnOnce(&mut App)) -> Outcome {
        Err(Failure::usage("this build has no window: it was made without the `desktop` feature"))
    }
}
