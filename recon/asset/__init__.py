"""What is delivered: parts, a skeleton, clips, a placing and findings."""
