"""Other programs' files: reading PBN and LIN, checking their boards, and writing PBN."""
