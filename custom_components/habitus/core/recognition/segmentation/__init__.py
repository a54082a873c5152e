"""RF-ARP stage 1: each kind of activity has its rules for cutting uses into bouts."""
