"""A worker with no thread."""


class ManualWorker(set):
    """The jobs that have been started and not stopped. None moves until `finish`."""

    stop = set.discard

    def start(self, job):
        self.add(job)
        return job

    def finish(self):
        while self:
            self.pop().result()
