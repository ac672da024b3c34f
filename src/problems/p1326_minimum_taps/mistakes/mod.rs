pub mod dry_start;
pub mod joins;
pub mod overwrite;
