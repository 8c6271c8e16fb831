"""What a node spends on an action, beside a bare aiohttp handler and Colyseus. Linux only."""
