# Three nodes on one PostgreSQL, behind nginx. Untried: see docs/cluster.md.
name: lookalive

x-node: &node
  build: ../..
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    database:
      condition: service_healthy
  environment:
    LOOKALIVE_DATABASE: postgresql://lookalive@database/lookalive
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    LOOKALIVE_PUBLIC_URL: ${LOOKALIVE_PUBLIC_URL:?set it to the address that players open}
    LOOKALIVE_TRUSTED_PROXIES: 172.29.80.2

services:
  node1: *node
  node2: *node
  node3: *node

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: lookalive
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "lookalive"]
      interval: 2s
      retries: 30

  balancer:
    image: nginx:1.28
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    ports: ["8080:80"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    networks:
      default:
        ipv4_address: 172.29.80.2

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25

volumes:
  database:
