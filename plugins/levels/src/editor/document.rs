//! A level's file, and the draft that stands in for it when the game is closed on unsaved work.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::sheet::{MOST_SIDE, Sheet};
use crate::format::{parse_level, redraw};

pub(super) struct Document {
    pub path: PathBuf,
    /// The file as it was last read or written, if there was one.
    text: Option<String>,
    /// The drawing that it held then.
    pub saved: Sheet,
}

pub(super) fn id_of(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn text_of(path: &Path) -> Result<Option<String>, String> {
    match read_text(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| error.to_string()),
    }
}

/// The files that have drafts. A draft's first line names its file.
pub(super) fn drafted(world: &World) -> Vec<PathBuf> {
    let drafts = plugin_folder(world, "drafts")
        .and_then(|it| fs::read_dir(it).ok())
        .into_iter()
        .flatten()
        .flatten();
    drafts
        .filter_map(|draft| Some(read_text(draft.path()).ok()?.lines().next()?.into()))
        .collect()
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, String> {
        let (text, id) = (text_of(path)?, id_of(path));
        let saved = match text
            .as_deref()
            .filter(|text| !text.trim().is_empty())
            .map(|text| parse_level(&id, text))
        {
            None => Sheet::blank(&id),
            Some(Ok(level)) => Sheet {
                title: level.title().to_owned(),
                rows: level.rows().to_vec(),
            },
            Some(Err(fault)) => {
                return Err(say!(
                    "cannot-edit",
                    path = path.display(),
                    line = fault.line,
                    fault
                ));
            }
        };
        if saved.width().max(saved.height()) > MOST_SIDE {
            return Err(say!("too-large-to-edit", side = MOST_SIDE));
        }
        Ok(Self {
            path: std::path::absolute(path).map_err(|error| error.to_string())?,
            text,
            saved,
        })
    }

    /// Whether something else has written the file since.
    pub fn has_changed(&self) -> bool {
        text_of(&self.path).as_ref() != Ok(&self.text)
    }

    pub fn save(&mut self, world: &mut World, sheet: &Sheet) -> Result<(), String> {
        let level = sheet
            .level(&id_of(&self.path))
            .map_err(|fault| fault.to_string())?;
        let text = redraw(
            self.text.as_deref().unwrap_or_default(),
            &sheet.title,
            &sheet.rows,
        );
        write_text(&self.path, &text).map_err(|error| error.to_string())?;
        (self.text, self.saved) = (Some(text), sheet.clone());
        if levels_folder(world)
            .and_then(|it| std::path::absolute(it).ok())
            .as_deref()
            == self.path.parent()
        {
            offer_level(world, level);
        }
        self.discard_draft(world);
        Ok(())
    }

    fn draft_path(&self, world: &World) -> Option<PathBuf> {
        let name = Stream::new(0, &self.path.to_string_lossy()).bits();
        Some(plugin_folder(world, "drafts")?.join(format!("{name:016x}.txt")))
    }

    pub fn keep_draft(&self, world: &World, sheet: &Sheet) -> io::Result<()> {
        let text = format!(
            "{}\n{}\n{}\n",
            self.path.display(),
            sheet.title,
            sheet.rows.join("\n").replace(' ', ".")
        );
        self.draft_path(world)
            .map_or(Ok(()), |path| write_text(path, &text))
    }

    pub fn draft(&self, world: &World) -> Option<Sheet> {
        let text = read_text(self.draft_path(world)?).ok()?;
        let mut lines = text.lines().skip(1);
        let title = lines.next()?.to_owned();
        let rows: Vec<_> = lines.map(|row| row.replace('.', " ")).collect();
        let width = rows.first().map(String::len).filter(|&width| width > 0)?;
        rows.iter()
            .all(|row| row.is_ascii() && row.len() == width)
            .then_some(Sheet { title, rows })
    }

    pub fn discard_draft(&self, world: &World) {
        // One that will not go is only offered again.
        self.draft_path(world)
            .into_iter()
            .for_each(|path| _ = fs::remove_file(path));
    }
}
