# In place of the user's own settings, whose ingress rules would answer for our tunnel too.
no-autoupdate: true
