"""Balance reports and comparisons: the games behind them, their figures, and their page."""
