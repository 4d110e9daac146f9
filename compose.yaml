services:
  pips:
    build: .
    # Only the token is taken from .env: a relative DATABASE_URL or a loopback address would mean something else here.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
    volumes:
      # The daily backups are in it too, in /data/backups.
      - pots:/data
    # Docker cannot space restarts out, so Pips itself will not spend the last of Discord's daily logins.
    restart: unless-stopped
    stop_grace_period: 60s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  pots:
