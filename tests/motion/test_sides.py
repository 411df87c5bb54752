import numpy as np

from recon.base.arrays import length
from recon.figure.skinning import posed
from recon.motion.scan import Scan
from recon.motion.sides import exchanges
from recon.motion.template import Template
from tests.support import built_town


def test_each_foot_and_then_each_hand_goes_to_the_others_place():
    template = Template.of(Scan.of(built_town("pip").shape), None)
    names, heads = template.skeleton.names, template.skeleton.heads
    legs, arms = (posed(pose, np.arange(len(names)), heads) for pose in exchanges(template, template.rest))
    for moved, end, other in ((legs, "Foot", "Hand"), (arms, "Hand", "Foot")):
        left, right = names.index(f"Left{end}"), names.index(f"Right{end}")
        assert length(moved[[left, right]] - heads[[right, left]]).max() < 0.4 * length(heads[left] - heads[right])
        assert np.allclose(moved[names.index(f"Left{other}")], heads[names.index(f"Left{other}")])
