"""What printing itself draws: card sheets, posters, footers and large print."""
