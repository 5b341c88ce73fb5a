# Debian with all that scripts/run and scripts/test need, for a Mac or Windows. From the top folder:
#
#   docker build -t pivotbench -f .devcontainer/Dockerfile .
#   docker run --rm -it -v "$PWD:/pivotbench" pivotbench
#
# This image has not been built with Docker. tests/full/bare-debian runs its steps in a bare Debian.
FROM debian:12
COPY scripts/packages /usr/local/bin/pivot-packages
RUN bash /usr/local/bin/pivot-packages build run gate test && rm /usr/local/bin/pivot-packages
RUN apt-get install -y -qq --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/*
# The mounted folder belongs to another user, which git would refuse.
RUN git config --system --add safe.directory /pivotbench
ENV LANG=C.UTF-8
ENV PATH=/pivotbench/build:$PATH
WORKDIR /pivotbench
