use std::borrow::Cow;
use std::error::Error;
use std::fmt::Debug;
use std::sync::Arc;

use stone_maze::grid::Dir;
use stone_maze::stone::format::{
    Cause, Collection, Entry, FileError, MAX_FILE_BYTES, ReadError, plain_text, read_level,
    read_moves, read_moves_file, write_level, write_moves, write_position,
};
use stone_maze::stone::{Board, BoardError, Level, Position};

implements!(Collection: Clone + Debug);
implements!(Entry: Clone + Debug + Eq);
implements!(Cause, FileError, ReadError: Clone + Eq + Error);
implements!(FileError: From<ReadError>);

variants!(FileError: TooLarge NoLevel);
variants!(Cause: Tab NoPlayer SecondPlayer SideLimit ExpansionLimit BoardBomb AreaLimit);
variants!(Cause: NestingLimit EmptyRun LoneBracket LinkSyntax ParSyntax);

fields!(ReadError { line: usize, column: usize, cause: Cause });
fields!(Entry {
    number: usize,
    title: String,
    level: Result<Level, ReadError>,
    warnings: Vec<ReadError>,
});

const _: () = assert!(MAX_FILE_BYTES == 64_usize << 20);

items! {
    FileError::At => fn(ReadError) -> FileError;
    Cause::NotATile => fn(char) -> Cause;
    Cause::NotAClassicTile => fn(char) -> Cause;
    Cause::NotAStoneTile => fn(char) -> Cause;
    Cause::NotAMove => fn(char) -> Cause;
    Cause::Xml => fn(String) -> Cause;
    Cause::Board => fn(BoardError) -> Cause;

    Collection::read => fn(&[u8]) -> Result<Collection, FileError>;
    Collection::from_text => fn(&str) -> Result<Collection, FileError>;
    Collection::count => fn(&Collection) -> usize;
    Collection::title => fn(&Collection) -> Option<&str>;
    Collection::entry => fn(&Collection, usize) -> Option<Entry>;
    |collection| collection.entries().next() => fn(&Collection) -> Option<Entry>;

    read_level => fn(&str) -> Result<Level, FileError>;
    read_moves => fn(&str) -> Result<Vec<Dir>, ReadError>;
    read_moves_file => fn(&[u8]) -> Result<Vec<Dir>, FileError>;
    write_level => fn(&Level) -> String;
    write_moves => fn(&Arc<Board>, &[Dir]) -> String;
    write_position => fn(&Position) -> String;
    plain_text => fn(&str) -> Cow<'_, str>;
}
