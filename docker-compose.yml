# Lawspeaker on PostgreSQL. See docs/reference/hosting.md.
services:
  app:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      DATABASE_URL: postgresql://lawspeaker@database:5432/lawspeaker
      # Apart from the address, so that it can hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD=... in a file named .env}
      LAWSPEAKER_URL: ${LAWSPEAKER_URL:-http://localhost:3000}
      LAWSPEAKER_TRUST_PROXY: ${LAWSPEAKER_TRUST_PROXY:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      LAWSPEAKER_ALLOW_ADDRESSES: ${LAWSPEAKER_ALLOW_ADDRESSES:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
      OIDC_NAME: ${OIDC_NAME:-}
      DISCORD_CLIENT_ID: ${DISCORD_CLIENT_ID:-}
      DISCORD_CLIENT_SECRET: ${DISCORD_CLIENT_SECRET:-}
    ports:
      - 127.0.0.1:3000:3000
    # For backups, and for the one that a restore makes first.
    volumes:
      - backups:/data

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: lawspeaker
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD=... in a file named .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lawspeaker]
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
  backups:
