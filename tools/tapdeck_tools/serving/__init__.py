"""What the party and the league share: Starlette under uvicorn, addresses, codes and rate limits."""
