pub mod biggest_value;
pub mod count_growth;
pub mod last_cell;
