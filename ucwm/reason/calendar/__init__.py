"""Calendar arithmetic. Pure: the present moment is always an argument."""
