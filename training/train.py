"""Trains a network on drawn examples, and writes its weights."""

import argparse
import base64
import json
import math

import numpy as np
import torch
import torch.nn.functional as F

MOST_BALLS, LEVELS = 32, 64
# Kernel, stride, dilation, channels in and channels out. The outputs are odds, two offsets, their log spread and a streak's length.
LAYERS = [(4, 2, 1, 4, 16), (3, 1, 1, 16, 24), (3, 1, 1, 24, 24), (3, 1, 2, 24, 32), (3, 1, 2, 32, 32), (1, 1, 1, 32, 32), (1, 1, 1, 32, 8)]
MARGIN_PX, CELL_RADII = 26, 0.4
# In radii from a ball's centre: a cell must find it, must not, and must still point to it.
FOUND, CLEAR, POINTS = 0.3, 0.45, 0.55
BATCH = 32
# What the kernel's whole numbers hold.
MOST_LEVEL, MOST_WEIGHT = 64, 8

torch.set_num_threads(1)
torch.set_flush_denormal(True)
torch.manual_seed(1)
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder")
parser.add_argument("steps", type=int)
parser.add_argument("out")
parser.add_argument("start", nargs="?", help="weights to start from")
parser.add_argument("--odds-only", action="store_true", help="spend no weights on a ball's place or streak")
args = parser.parse_args()
folder, steps, out = args.folder, args.steps, args.out
labels = torch.from_numpy(np.fromfile(f"{folder}/labels.f32", np.float32).reshape(-1, MOST_BALLS, 4))
pixels = np.memmap(f"{folder}/pixels.i8", np.int8, "r")
SIDE = math.isqrt(len(pixels) // len(labels) // 4)
CELLS = (SIDE - MARGIN_PX) // 2
pixels = pixels.reshape(len(labels), SIDE, SIDE, 4)
convs = [torch.nn.Conv2d(i, o, k, s, dilation=d).to(memory_format=torch.channels_last) for k, s, d, i, o in LAYERS]
for conv in convs[:-1]:
    torch.nn.init.kaiming_normal_(conv.weight)
convs[-1].bias.data[0] = -4
if args.start:
    for conv, layer in zip(convs, json.load(open(args.start))["layers"]):
        values = torch.from_numpy(np.frombuffer(base64.b64decode(layer["values"]), np.float32).copy())
        o, i, k, _ = conv.weight.shape
        conv.bias.data.copy_(values[:o])
        conv.weight.data.copy_(values[o:].reshape(k, k, i, o).permute(3, 2, 0, 1))
axis = (torch.arange(CELLS) - CELLS // 2) * CELL_RADII


def batch():
    chosen = torch.randint(len(labels), (BATCH,))
    x, balls = torch.from_numpy(pixels[chosen.numpy()]).float() / LEVELS, labels[chosen].clone()
    x[::2] = x[::2].flip(2)
    balls[::2, :, 0] *= -1
    x[:4, :, :, :3] = x[:4, :, :, torch.randperm(3)]
    x *= torch.cat([torch.exp(0.12 * torch.randn(BATCH, 1, 1, 3)), torch.ones(BATCH, 1, 1, 1)], 3)
    return x.permute(0, 3, 1, 2), balls


def losses(y, balls):
    across = balls[:, None, None, :, 0] - axis[None, None, :, None]
    along = balls[:, None, None, :, 1] - axis[None, :, None, None]
    gap, nearest = (across**2 + along**2 + 99 * (balls[:, None, None, :, 2] == 0)).min(3)
    ball = balls.gather(1, nearest.reshape(BATCH, -1, 1).expand(-1, -1, 4)).reshape(BATCH, CELLS, CELLS, 4)
    gap, sure = gap.sqrt(), ball[..., 2] == 1
    # The middle of a streak is less sharply defined.
    found, judged = sure & (gap < FOUND), gap > CLEAR + 0.08 * ball[..., 3] + 0.15 * ~sure
    odds = F.binary_cross_entropy_with_logits(y[:, 0], found.float(), reduction="none")
    error = (y[:, 1] + axis[None, None, :] - ball[..., 0]) ** 2 + (y[:, 2] + axis[None, :, None] - ball[..., 1]) ** 2
    near, spread = sure & (gap < POINTS), y[:, 3] - 2.5
    error = (error[near] + 1e-5).sqrt()
    place = error * torch.exp(-spread[near]) + 2 * spread[near]
    streak = F.smooth_l1_loss(y[:, 4][near], ball[..., 3][near] / 2, beta=0.2, reduction="sum")
    return odds[found | judged].sum() / BATCH, (place.sum() + streak) / BATCH, error.median()


def orthogonal(update):
    """Muon's step: Newton-Schulz iteration brings every singular value near 1."""
    x = update.reshape(len(update), -1)
    x = x / (x.norm() + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = 3.4445 * x + (-4.775 * gram + 2.0315 * gram @ gram) @ x
    return x.reshape(update.shape)


@torch.no_grad()
def fit_kernel():
    """Scales down each channel that would overflow the kernel, and scales up what reads it. No output changes."""
    x = torch.cat([batch()[0] for _ in range(30)])
    if args.odds_only:
        convs[-1].weight[1:], convs[-1].bias[1:] = 0, 0
    for conv, reader in zip(convs, convs[1:]):
        x = F.relu(conv(x))
        scale = (x.amax((0, 2, 3)) / (0.8 * MOST_LEVEL)).clamp(min=1)
        conv.weight /= scale[:, None, None, None]
        conv.bias /= scale
        x /= scale[:, None, None]
        reader.weight *= scale[:, None, None]
    assert max(conv.weight.abs().max() for conv in convs) < MOST_WEIGHT


def save():
    layers = []
    for (kernel, stride, dilation, inputs, outputs), conv in zip(LAYERS, convs):
        values = torch.cat([conv.bias.data, conv.weight.data.permute(2, 3, 1, 0).flatten()]).numpy().tobytes()
        layers.append(dict(kernel=kernel, stride=stride, dilation=dilation, inputs=inputs, outputs=outputs, values=base64.b64encode(values).decode()))
    with open(out, "w") as file:
        json.dump({"layers": layers}, file, indent=2)
        file.write("\n")


hidden = [conv.weight for conv in convs[:-1]]
momenta = [torch.zeros_like(weight) for weight in hidden]
adam = torch.optim.Adam([convs[-1].weight, *(conv.bias for conv in convs)], betas=(0.9, 0.99))
running = np.zeros(3)
for step in range(1, steps + 1):
    pace = min(step / 100, 1.01 - step / steps)
    x, balls = batch()
    for conv in convs[:-1]:
        x = F.relu(conv(x), inplace=True)
    odds, place, error = losses(convs[-1](x), balls)
    (odds if args.odds_only else odds + 0.12 * place).backward()
    adam.param_groups[0]["lr"] = 0.002 * pace
    adam.step()
    adam.zero_grad()
    with torch.no_grad():
        for weight, momentum in zip(hidden, momenta):
            momentum.mul_(0.95).add_(weight.grad)
            weight.mul_(1 - 0.0001 * pace).sub_(0.01 * pace * orthogonal(weight.grad + 0.95 * momentum))
            weight.grad = None
    running += [odds.item(), place.item(), error.item()]
    if step % 500 == 0:
        print(step, (running / 500).round(3), flush=True)
        running[:] = 0
        save()
fit_kernel()
save()
