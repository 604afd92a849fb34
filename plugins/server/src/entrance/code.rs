//! A guess at the invitation code.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use super::door::Door;
use crate::folder::invitation::Invitation;
use crate::lobby::roster::Lobby;
use crate::refusal::Refusal;

const AFTER_A_WRONG_CODE: Duration = Duration::from_secs(1);

/// Returns the code if this is it. A wrong guess is logged, and takes its time.
pub(crate) async fn check_code(
    lobby: &Lobby,
    door: &Door,
    address: IpAddr,
    typed: &str,
) -> Option<Invitation> {
    let mut code = None;
    let mut is_right = || {
        code = code_in_force(lobby).filter(|code| code.accepts(typed));
        code.is_some()
    };
    while let Err(wait) = door.guess(address.into(), Instant::now(), &mut is_right) {
        sleep(wait).await;
    }

    if code.is_none() {
        lobby.log.refusal(address, Refusal::WrongCode);
        sleep(AFTER_A_WRONG_CODE).await;
    }
    code
}

/// The file is read for each guess, so that a code which the host writes there counts at once.
fn code_in_force(lobby: &Lobby) -> Option<Invitation> {
    lobby.with_access(|access| {
        if let Err(error) = access.read_code() {
            lobby
                .log
                .line(format_args!("{error}. The last code stays in force"));
        }
        access.code().cloned()
    })
}
