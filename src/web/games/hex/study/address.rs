//! A study as the fields of an address, and back.
//!
//! One line of play is written as in HexWorld's links. Anything more is its SGF file, packed, with
//! the number of the node that is shown.

use maud::{Markup, html};

use super::super::wording;
use crate::games::Depth;
use crate::games::hex::line::Line;
use crate::games::hex::study::{Study, StudyError};
use crate::games::hex::tree::{GameTree, NodeId};
use crate::games::hex::{Colour, Move, MoveError, Size, Variant, sgf};
use crate::web::http::upload::{FIELD as GAME, pack, unpack};
use crate::web::http::{Fields, Href, PageContext, Route, WebError};
use crate::web::ui::parts::hidden;
use crate::wording::t;

pub const PATH: Route = Route::new("/hex/study");

pub const MOVE: &str = "move";
pub const NODE: &str = "node";
/// The field that asks for [`REMOVE`] or [`PROMOTE`].
pub const CHANGE: &str = "change";
pub const REMOVE: &str = "remove";
pub const PROMOTE: &str = "promote";
/// How many moves one link can play.
pub const MAX_MOVES: usize = 12;

/// A study at one of its nodes.
#[derive(Clone)]
pub enum Address {
    Line(Line),
    Packed(String, NodeId),
}

/// How a study is shown.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub has_numbers: bool,
    pub has_connections: bool,
    /// What a tap puts on a cell, in place of a move.
    pub brush: Option<Brush>,
    pub depth: Depth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Stone(Colour),
    Clear,
}

pub fn of_line(line: &Line) -> Href {
    Address::Line(line.clone()).href(Options::default())
}

/// The address of `file` at `node`, with all its variations and comments.
pub fn of_file(file: &sgf::File, node: NodeId) -> Result<Href, WebError> {
    let study = Study::new(file.clone(), node).ok_or(WebError::NoSuchGame)?;
    Ok(Address::of(&study)?.href(Options::default()))
}

/// Reads the study in `fields`, and makes the change that they ask for. On an error it returns what
/// could be read, and the message.
pub fn read(ctx: &PageContext, fields: &Fields) -> (Study, Option<String>) {
    let variant = fields.parsed("variant").unwrap_or(Variant::Open);
    let empty = Line::empty(Size::DEFAULT, variant);
    let study = match (fields.filled(GAME), fields.filled("line")) {
        (Some(packed), _) => unpack(packed)
            .and_then(|text| Study::new(sgf::read(&text).ok()?, GameTree::ROOT))
            .ok_or_else(|| t!(ctx, "hex-study-cut-link")),
        (None, text) => text
            .map_or(Ok(empty.clone()), |text| Line::read(text, variant))
            .map(|line| Study::of_line(&line))
            .map_err(|error| wording::bad_line(ctx, error)),
    };
    let mut study = match study {
        Ok(study) => study,
        Err(error) => return (Study::of_line(&empty), Some(error)),
    };
    if let Some(node) = fields.filled(NODE) {
        match node.parse().ok().and_then(|node| Study::new(study.file().clone(), node)) {
            Some(moved) => study = moved,
            None => return (study, Some(t!(ctx, "hex-study-cut-link"))),
        }
    }
    let error = change(&mut study, fields).err().map(|why| wording::bad_edit(ctx, why));
    (study, error)
}

fn change(study: &mut Study, fields: &Fields) -> Result<(), StudyError> {
    match fields.get(CHANGE) {
        Some(REMOVE) => study.remove()?,
        Some(PROMOTE) => study.promote()?,
        _ => {}
    }
    let brush = Options::read(fields).brush;
    for word in fields.get(MOVE).unwrap_or_default().split_whitespace().take(MAX_MOVES) {
        match (Move::or_pass(word).map_err(MoveError::from)?, brush) {
            (Some(Move::Try(cell)), Some(brush)) => study.set_stone(cell, brush.stone())?,
            (None, Some(_)) => study.switch_turn()?,
            (attempt, _) => study.play(attempt)?,
        }
    }
    Ok(())
}

impl Address {
    pub fn of(study: &Study) -> Result<Self, WebError> {
        match study.as_line() {
            Some(line) => Ok(Self::Line(line)),
            None => Ok(Self::Packed(pack(&sgf::write(study.file()))?, study.node())),
        }
    }

    /// The same study at another node.
    pub fn at(&self, node: NodeId) -> Self {
        match self {
            Self::Line(line) => Self::Line(line.at(node.index())),
            Self::Packed(game, _) => Self::Packed(game.clone(), node),
        }
    }

    pub fn href(&self, options: Options) -> Href {
        PATH.href().with_all(self.fields(options))
    }

    /// The address as the hidden inputs of a form.
    pub fn inputs(&self, options: Options) -> Markup {
        html! { @for (name, value) in self.fields(options) { (hidden(name, value)) } }
    }

    /// The same for a form whose buttons each name a node.
    pub fn inputs_without_node(&self, options: Options) -> Markup {
        let fields = self.fields(options).into_iter().filter(|&(name, _)| name != NODE);
        html! { @for (name, value) in fields { (hidden(name, value)) } }
    }

    fn fields(&self, options: Options) -> Vec<(&'static str, String)> {
        let mut fields = match self {
            Self::Line(line) => {
                let variant = Some(line.variant()).filter(|&variant| variant != Variant::Open);
                let variant = variant.map(|variant| ("variant", variant.key().to_owned()));
                variant.into_iter().chain([("line", line.to_string())]).collect()
            }
            Self::Packed(game, node) => vec![(GAME, game.clone()), (NODE, node.to_string())],
        };
        fields.extend(options.fields());
        fields
    }
}

impl Options {
    pub fn read(fields: &Fields) -> Self {
        Self {
            has_numbers: fields.get("numbers") == Some("on"),
            has_connections: fields.get("connections") == Some("on"),
            brush: Brush::ALL.into_iter().find(|brush| fields.get("edit") == Some(brush.key())),
            depth: fields.parsed("depth").and_then(Depth::from_number).unwrap_or_default(),
        }
    }

    /// The options that go along to another position. Thinking longer is asked for anew in each.
    pub fn onward(self) -> Self {
        Self { depth: Depth::default(), ..self }
    }

    fn fields(self) -> impl Iterator<Item = (&'static str, String)> {
        let fields = [
            self.has_numbers.then(|| ("numbers", "on".into())),
            self.has_connections.then(|| ("connections", "on".into())),
            self.brush.map(|brush| ("edit", brush.key().into())),
            (self.depth != Depth::default()).then(|| ("depth", self.depth.number().to_string())),
        ];
        fields.into_iter().flatten()
    }
}

impl Brush {
    pub const ALL: [Self; 3] = [Self::Stone(Colour::Red), Self::Stone(Colour::Blue), Self::Clear];

    pub fn stone(self) -> Option<Colour> {
        if let Self::Stone(colour) = self { Some(colour) } else { None }
    }

    fn key(self) -> &'static str {
        self.stone().map_or("clear", Colour::key)
    }
}
