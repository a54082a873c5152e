"""The running home: what feeds the engine, and what it feeds."""
