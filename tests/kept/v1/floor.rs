// Room pairs on a 2x2 floor.
// Baked by gridbake in format version 1. Do not edit.

/// A plan for every number of adjacent pairs.
pub const FLOOR : :: gridbake :: room_pairs :: Floor < 'static > = match :: gridbake :: room_pairs :: Floor :: from_v1 (b"GRDB\x01F\0\0\x02\0\x02\0\0\0\x91\0\0\0" , "+-+-+\n|   |\n+ + +\n|   |\n+-+-++-+-+\n| | |\n+-+ +\n|   |\n+-+-+                             +-+-+\n| | |\n+-+-+\n|   |\n+-+-++-+-+\n| | |\n+-+-+\n| | |\n+-+-+") { Ok (table) => table , Err (error) => panic ! ("{}" , error . as_str ()) , } ;
