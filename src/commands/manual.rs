//! `ecsnake completions` and `ecsnake man`, both made from the command line's definition.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use bevy_app::App;
use clap_complete::Shell;
use ecsnake_storage::FileError;

use crate::failure::Failure;
use crate::help;

pub(super) fn completions(app: &App, shell: Shell, out: &mut impl Write) -> Result<(), Failure> {
    let mut command = help::command_for_completion(app.world());
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "ecsnake", &mut script);
    Ok(out.write_all(&script)?)
}

pub(super) fn print_man_page(app: &App, out: &mut impl Write) -> Result<(), Failure> {
    let page = clap_mangen::Man::new(help::command(app.world()));
    Ok(page.render(out)?)
}

/// Writes none of them, unless forced, if any would replace a file that says something else.
pub(super) fn write_man_pages(app: &App, folder: &Path, force: bool) -> Result<(), Failure> {
    let pages = man_pages(app)?;
    for (name, page) in &pages {
        let path = folder.join(name);
        let is_other_file = path.exists() && fs::read(&path).ok().as_ref() != Some(page);
        if is_other_file && !force {
            return Err(Failure::would_overwrite(&path));
        }
    }

    fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    for (name, page) in pages {
        let path = folder.join(name);
        fs::write(&path, page).map_err(|error| FileError::new(&path, error))?;
    }
    Ok(())
}

/// Each page's file name and text. clap_mangen gives the whole set only as files.
fn man_pages(app: &App) -> io::Result<Vec<(OsString, Vec<u8>)>> {
    let scratch = tempfile::tempdir()?;
    clap_mangen::generate_to(help::command(app.world()), &scratch)?;

    let mut pages = Vec::new();
    for entry in fs::read_dir(&scratch)? {
        let entry = entry?;
        pages.push((entry.file_name(), fs::read(entry.path())?));
    }
    pages.sort();
    Ok(pages)
}
