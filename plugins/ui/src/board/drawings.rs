//! The drawings of a snake in large cells. A piece's drawings are with its `Look`.
//!
//! The pixels are those of `Look::sprite`, and `o` is an eye. A body leaves the bottom row of its
//! cell clear, and a pixel on each side, so that coils never touch.

use ecsnake_core::prelude::Direction::{Down, Left, Right, Up};
use ecsnake_core::prelude::SnakePart;

use super::layout::Scale;
use super::sprite::Sprite;

/// The drawings for one size of cell.
pub(super) struct Drawings {
    /// Facing up, right, down and left.
    heads: &'static str,
    /// With the body above, to the right, below and to the left.
    tails: &'static str,
    /// Across and upright, then the corners: top left, top right, bottom left and bottom right.
    bodies: &'static str,
    /// A meal in a body, and a piece that has no sprite.
    disc: &'static str,
    crash: &'static str,
}

const MEDIUM: Drawings = Drawings {
    heads: "
        .######.  #######.  .######.  .#######
        ##oooo##  ##?#oo##  ##?#####  ##oo?###
        ##?#####  ####oo##  ##oooo##  ##oo####
        .######.  .######.  .######.  .######.",
    tails: "
        .######.  ....####  ...##...  ####....
        .######.  .#######  ..####..  #######.
        ..####..  ....####  .######.  ####....
        ...##...  ........  .######.  ........",
    bodies: "
        ########  .######.  ..######  ######..  .#######  #######.
        ##?#####  .#?####.  .#?#####  ##?####.  .#?#####  ##?####.
        ########  .######.  .#######  #######.  ..######  ######..
        ........  .######.  .######.  .######.  ........  ........",
    disc: "
        .######.
        ########
        ########
        .######.",
    crash: "
        ##....##
        .######.
        .######.
        ##....##",
};

const LARGE: Drawings = Drawings {
    heads: "
        ..########..  #########...  .##########.  ...#########
        .#oo####oo#.  ######oo###.  ############  .###oo######
        ####?#######  ##?#########  ####?#######  ########?###
        ############  ############  ############  ############
        ############  ######oo###.  .#oo####oo#.  .###oo######
        .##########.  ..#######...  ..########..  ...#######..",
    tails: "
        .##########.  .........###  .....##.....  ###.........
        ..########..  ....########  ....####....  ########....
        ...######...  .###########  ...######...  ###########.
        ...######...  ....########  ...######...  ########....
        ....####....  .........###  ..########..  ###.........
        .....##.....  ............  .##########.  ............",
    bodies: "
        ############  .##########.  ...#########  #########...  .###########  ###########.
        ############  .##########.  .###########  ###########.  .###########  ###########.
        ####?#######  .###?######.  .###?#######  ####?######.  .###?#######  ####?######.
        ############  .##########.  .###########  ###########.  .###########  ###########.
        ############  .##########.  .###########  ###########.  ...#########  #########...
        ............  .##########.  .##########.  .##########.  ............  ............",
    disc: "
        .##########.
        ############
        ############
        ############
        ############
        .##########.",
    crash: "
        ##...##...##
        .##########.
        ..########..
        ..########..
        .##########.
        ##...##...##",
};

impl Drawings {
    pub fn at(scale: Scale) -> &'static Self {
        if scale == Scale::Large {
            &LARGE
        } else {
            &MEDIUM
        }
    }

    pub fn part(&self, part: SnakePart) -> Sprite {
        match part {
            SnakePart::Head { facing, .. } => Sprite::from_sheet(self.heads, facing as usize),
            SnakePart::Tail { ahead } => Sprite::from_sheet(self.tails, ahead as usize),
            SnakePart::Body { ahead, behind } => {
                let frame = match (ahead, behind) {
                    (Left | Right, Left | Right) => 0,
                    (Up | Down, Up | Down) => 1,
                    (Right, Down) | (Down, Right) => 2,
                    (Left, Down) | (Down, Left) => 3,
                    (Right, Up) | (Up, Right) => 4,
                    (Left, Up) | (Up, Left) => 5,
                };
                Sprite::from_sheet(self.bodies, frame)
            }
        }
    }

    pub fn disc(&self) -> Sprite {
        Sprite::new(self.disc)
    }

    pub fn crash(&self) -> Sprite {
        Sprite::new(self.crash)
    }
}
