from dataclasses import replace

import numpy as np

from recon.figure.skinning import posed
from recon.fit.pose_priors import Anchors
from recon.motion import template as templates
from recon.motion.scan import Scan
from recon.motion.search import COARSE, Fitting
from tests.support import built_town


def test_a_head_does_not_leave_its_neck_to_follow_what_flies_off(monkeypatch):
    scan = Scan.of(built_town("pip").shape)
    template = templates.Template.of(scan, None)
    head, flown = template.skeleton.names.index("Head"), template.rest.copy()
    flown[template.skeleton.families[head], 1, 3] = 20
    scan = replace(scan, cloud=replace(scan.cloud, places=posed(flown, template.bones, scan.cloud.places)))

    def gap():
        nothing = Anchors(template.rest[None], np.zeros((1, len(flown))))
        pose = Fitting(template, scan, COARSE, nothing).descended(flown).pose
        ends = posed(pose, np.array([head, head - 1]), template.skeleton.heads[[head, head]])
        return np.linalg.norm(ends[0] - ends[1])

    assert gap() < 5
    monkeypatch.setattr(templates, "_SLACK", np.inf)
    assert gap() > 10
