//! The `stone-maze` binary.

fn main() -> std::process::ExitCode {
    stone_maze::cli::main()
}
