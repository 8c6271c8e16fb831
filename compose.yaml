# One node, with its rooms in a volume. Untried: see docs/cluster.md.
services:
  lookalive:
    build: .
    restart: unless-stopped
    stop_grace_period: 20s
    ports: ["8080:8080"]
    environment:
      # A container cannot find the address at which phones reach its host.
      LOOKALIVE_PUBLIC_URL: ${LOOKALIVE_PUBLIC_URL:?set it to the address that players open, such as http://192.168.1.20:8080/}
    volumes: ["data:/data"]

volumes:
  data:
