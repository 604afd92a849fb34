//! The host's list of who is here, from which one can be put out.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::*;
use ecsnake_ui::repaint;
use ecsnake_ui::screen_api::*;

use super::ThisGuest;
use crate::control::commands::{HostCommand, carry_out_in};
use crate::name::GuestName;

const COLUMNS: i32 = 60;

#[derive(Default)]
pub(super) struct GuestList {
    menu: Menu,
    /// Each with the address that they came from.
    guests: Vec<(GuestName, String)>,
    /// Its answer is the guest to put out, if any.
    question: Option<Question<Option<GuestName>>>,
}

#[derive(SystemParam)]
pub(super) struct Data<'w, 's> {
    host: Res<'w, ThisGuest>,
    bindings: Res<'w, Bindings>,
    commands: Commands<'w, 's>,
}

impl GuestList {
    fn items(&self) -> Vec<MenuItem<GuestName>> {
        let item = |(name, address): &(GuestName, String)| {
            MenuItem::new(name.clone(), name.to_string()).showing(address)
        };
        self.guests.iter().map(item).collect()
    }

    fn ask_about(&mut self, name: GuestName) {
        let title = say!("put-out-question", name);
        let answers = [
            (None, say!("let-them-stay")),
            (Some(name), say!("put-them-out")),
        ];
        self.question = Some(Question::new(title, answers));
    }
}

fn put_out(data: &Data, name: GuestName) -> Go {
    match carry_out_in(&data.host.0.lobby, &HostCommand::PutOut(name.clone())) {
        Ok(report) => {
            let lines = [vec![say!("is-put-out", name)], report.warnings].concat();
            Go::Tell(lines.join(" "))
        }
        Err(_) => Go::Tell(say!("not-put-out", name)),
    }
}

impl Screen<Data<'_, '_>> for GuestList {
    fn update(&mut self, data: &mut Data) -> Go {
        let roster = data.host.0.lobby.roster();
        let guests = roster.guests.iter().filter(|guest| !guest.is_host);
        let guests = guests.map(|guest| (guest.contact.name.clone(), guest.address.to_string()));
        let guests = Vec::from_iter(guests);

        if guests != self.guests {
            self.guests = guests;
            data.commands.queue(repaint);
        }
        Go::Stay
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        if let Some(mut question) = self.question.take() {
            match question.key(&data.bindings, key) {
                Response::Undecided => self.question = Some(question),
                Response::Answered(Some(name)) => return put_out(data, name),
                Response::Answered(None) | Response::Dismissed => {}
            }
            return Go::Stay;
        }

        match self.menu.handle(&data.bindings, &self.items(), key) {
            MenuEvent::Chosen(name, _) => self.ask_about(name),
            MenuEvent::Back => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, _: &Data, paint: &mut Painter) {
        let page = paint.page(&say!("put-someone-out"), &say!("hosting-footer"));
        let area = page.centred(paint.wider(COLUMNS), page.height);
        if self.guests.is_empty() {
            paint.paragraph(
                area.centred(area.width, 2),
                &say!("nobody-has-come"),
                Style::PLAIN,
            );
        }
        self.menu.draw(paint, area, &self.items());

        if let Some(question) = &self.question {
            question.draw(paint);
        }
    }
}
