# From pivot, which does not replace this file once it is edited: c74f2d50ee05ca4f
# To draw the plot again, run: gnuplot speed-up-uniform-0.25.gp
reset
set encoding utf8
set terminal svg size 560,609 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.25.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.806in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.25.pdf'
# set terminal pngcairo size 1120,1218 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.25.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        18.5714     15.6346     18.886
7        28.8462     27.3123     34.6191
10       35.7968     30.4872     37.6339
14       52.4768     48.6095     55.8076
20       42.4457     33.1266     52.1902
28       40.9794     34.1243     44.5234
40       56.3452     51.8056     64.4295
56       80.4584     68.1526     86.753
75       79.1946     68.349      83.6657
100      86.722      82.0092     94.7659
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        7.37838     6.09022     7.62472
7        10.6467     9.80919     11.6604
10       17.4944     15.3853     18.9347
14       25.1111     23.585      26.4953
20       33.9565     29.9238     36.6743
28       41.7323     40.7472     47.8083
40       63.5496     56.4098     69.4443
56       87.4181     77.22       92.5285
75       79.1946     71.7283     86.4739
100      99.0521     95.2165     107.805
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        10.4598     7.23937     10.4598
7        19.3966     13.6891     21.6077
10       33.5498     31.0553     36.6793
14       49.634      36.0942     52.3605
20       37.1905     29.3358     40.827
28       17.3581     15.7891     18.7919
40       19.8214     19.4864     20.7738
56       21.3099     19.3872     23.3087
75       20.5934     19.341      21.85
100      20.6931     18.7691     21.6789
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.67485     1.58746     1.82258
7        3.15421     2.94831     3.4181
10       4.44126     4.11938     5.03608
14       6.1413      5.67153     6.63695
20       8.75561     7.72212     9.768
28       10.6711     9.63678     11.5736
40       13.3735     12.9999     13.8403
56       15.2982     13.7864     16.4996
75       10.4425     9.67719     11.0695
100      12.1512     11.9771     12.4605
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.9927      1.71881     2.24937
7        2.39362     2.13918     2.7328
10       3.21577     2.54407     3.55621
14       3.39        3.20457     3.54873
20       3.35193     3.17755     3.60971
28       3.69767     3.56031     4.03868
40       4.19395     4.04649     4.34166
56       4.24841     4.17183     4.46001
75       4.37037     4.20161     4.88833
100      4.27403     3.96143     4.77775
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.769014    0.658701    0.78401
7        0.890501    0.80911     0.926829
10       0.928144    0.869856    0.986429
14       0.882812    0.838335    0.91638
20       0.723148    0.69516     0.787335
28       0.517915    0.492045    0.528527
40       0.568259    0.532039    0.576968
56       0.606364    0.586304    0.637509
75       0.617801    0.559284    0.628451
100      0.620178    0.579603    0.636983
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.05814     0.93531     1.11815
7        1.29063     1.2263      1.37862
10       1.37168     1.33663     1.48282
14       1.38934     1.34655     1.41295
20       1.42259     1.34134     1.4898
28       1.40708     1.39066     1.48359
40       1.37603     1.27981     1.42342
56       1.34747     1.32245     1.4382
75       1.33333     1.26908     1.36855
100      1.27439     1.22023     1.34053
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.954545    0.844179    1.01112
7        0.923393    0.889748    0.984968
10       0.95092     0.918913    1.01116
14       0.939058    0.913666    0.953363
20       0.911319    0.887358    0.954485
28       0.929825    0.868601    0.943429
40       0.925       0.870652    0.970307
56       0.940762    0.9167      0.999947
75       0.936508    0.866294    0.94919
100      0.928889    0.891392    0.948159
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on uniform:0.25' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.929 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5928, screen 0.8966
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.37774 : 140.43]
set ytics ('1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.105, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.069, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.033, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.105, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.069, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.033, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.105, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.069, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.033

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2266, screen 0.5304
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.4483 : 1.6352]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5)
set label 'board size N' noenhanced at graph 0.5, screen 0.158 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle
unset multiplot
unset output
