"""Stack Fall on a big screen, with phones as controllers."""
