# Packages for judges.
