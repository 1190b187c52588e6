"""What every specialist is given and must give back."""
