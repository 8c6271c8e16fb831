"""What pages and rooms say to each other. The page's TypeScript types are generated from here."""

PROTOCOL = 1
