# docker compose up --detach            the server, on http://localhost:8000
# docker compose logs takeback          shows the password that its first start generated
#
# With a broker and a worker too:
# TAKEBACK_NATS=nats://broker:4222 docker compose --profile cluster up --detach

name: takeback

x-takeback: &takeback
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp, "/home/takeback:uid=1000,gid=1000"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  takeback:
    <<: *takeback
    ports:
      - "${TAKEBACK_PUBLISH:-8000}:8000"
    volumes:
      - data:/data
    # Each is passed on only if your shell or an .env file sets it. Any other setting may be added.
    environment:
      - TAKEBACK_ALLOWED_HOSTS
      - TAKEBACK_NATS
      - TAKEBACK_PASSWORD
      - TAKEBACK_TIME_ZONE

  # Only these containers reach it. Give it a password and TLS before you publish its port.
  broker:
    profiles: [cluster]
    image: nats:2.10-alpine
    command: [--jetstream, --store_dir, /data]
    restart: unless-stopped
    volumes:
      - broker:/data

  worker:
    <<: *takeback
    profiles: [cluster]
    command: [worker, --nats, "nats://broker:4222"]
    depends_on: [broker]
    healthcheck:
      disable: true # it has no server to ask

volumes:
  data:
  broker:
